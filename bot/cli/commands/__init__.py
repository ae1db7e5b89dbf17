"""Subcommands. All are imported at start, so each imports what is heavy or optional only when it runs."""
