"""Makes the weights of Levels 5 and 6, with NumPy.

Nothing that plays imports this package.
"""
