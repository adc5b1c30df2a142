"""Watching two bots play each other, at any speed.

`setup` chooses them, and `playing` shows their games.
"""
