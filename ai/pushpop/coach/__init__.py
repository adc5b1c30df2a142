"""The coach: hints, and a look back at a finished game, from one player's own view."""
