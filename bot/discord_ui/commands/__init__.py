"""Commands, buttons and forms. Each reads its options, calls one use case and renders the result."""
