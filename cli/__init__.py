"""The `pushpop` commands."""
