"""The simulated Discord behind `demo`, `play` and the end-to-end tests."""
