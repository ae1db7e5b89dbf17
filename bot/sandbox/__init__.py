"""The real bot on a simulated Discord, for `play`, `demo` and the end-to-end tests. Start at `harness`."""
