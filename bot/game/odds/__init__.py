"""Exact odds, in any system or none. Every calculation runs in a thread."""
