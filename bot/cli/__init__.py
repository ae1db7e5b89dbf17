"""The `kronikarz` command line."""
