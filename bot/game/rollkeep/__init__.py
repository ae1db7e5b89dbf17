"""Playing roll-and-keep."""
