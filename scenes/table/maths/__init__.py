"""The child’s arithmetic: doing a sum, and help with it."""
