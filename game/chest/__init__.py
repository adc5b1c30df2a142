"""Which sums a child needs: those of the chest that ends a game, and those hung as golden stars.

`game.core.chest` is a chest as it is saved.
"""
