"""The chest that ends a game: five quick sums, each of which pops a lock.

`ending` fits it to a game, `opening` is its script, and `steps` is what the child sees.
"""
