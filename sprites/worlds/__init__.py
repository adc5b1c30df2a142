"""The seven worlds that the game is played in front of."""
