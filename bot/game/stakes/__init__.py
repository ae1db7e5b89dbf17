"""Playing Jerson's stakes."""
