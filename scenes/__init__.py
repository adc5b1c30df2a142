"""The loop, the scene stack and the screens."""
