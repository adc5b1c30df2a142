"""Watching bots play each other."""
