"""Jerson's stakes."""
