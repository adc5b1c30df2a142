"""Bots for PushPop, and matches between them."""
