"""A story as a file."""
