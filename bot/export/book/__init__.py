"""A story for reading: one outline, set as HTML or as Markdown."""
