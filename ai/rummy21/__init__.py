"""Rummy 21's bots, and matches between them.

`catalog` finds a bot by name, and `calls` asks it whether to draw.
"""
