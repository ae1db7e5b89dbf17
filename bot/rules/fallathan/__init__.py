"""Kroniki Fallathanu."""
