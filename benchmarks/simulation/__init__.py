"""Random stories played through the real bot, and checked by an oracle that shares no code with it."""
