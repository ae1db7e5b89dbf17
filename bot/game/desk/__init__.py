"""The GM's desk: a turn's declarations, ready to roll."""
