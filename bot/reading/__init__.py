"""People's text in, values out. Nothing here does I/O."""
