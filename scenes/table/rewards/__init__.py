"""The badges that a child earns in any game, and the way from a result to the hangar."""
