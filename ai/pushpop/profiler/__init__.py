"""Level 6: learns a player's habits from finished games, and plays against them."""
