"""The `lyra` command."""
