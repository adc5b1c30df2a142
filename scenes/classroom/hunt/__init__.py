"""Star Hunt for a whole class, on the projector."""
