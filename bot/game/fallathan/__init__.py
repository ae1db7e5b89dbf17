"""Playing Kroniki Fallathanu."""
