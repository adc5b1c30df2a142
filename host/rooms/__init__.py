"""A player’s end of a room."""
