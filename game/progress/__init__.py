"""Players, what they have done, and what follows from it."""
