"""Pure game rules. Dice are passed in; nothing here does I/O."""
