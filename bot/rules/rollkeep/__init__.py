"""Roll-and-keep."""
