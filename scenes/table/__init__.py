"""What the tables of all games share: the runner, its feeds, the sum and its help.

It imports no particular game.
"""
