"""The rules service: one use case, one transaction, one plain result."""
