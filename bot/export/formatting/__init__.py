"""Discord's formatting, read into tokens and written out again, so that nothing unread reaches a file."""
