"""What the tables of all games share: the characters, the pause menu, the sum and its help.

It imports no particular game.
"""
