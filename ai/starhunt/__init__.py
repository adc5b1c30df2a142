"""Star Hunt's bots, and matches between them."""
