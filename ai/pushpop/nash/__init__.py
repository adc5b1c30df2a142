"""Level 5: an approximate equilibrium, played by small networks that `ai.training` makes."""
