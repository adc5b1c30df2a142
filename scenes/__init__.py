"""Everything that a player sees and presses, screen by screen.

`start` opens the game, and `router` leads from one screen to another.
"""
