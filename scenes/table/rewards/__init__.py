"""The badges that a child earns in any game: their words, and their celebration."""
