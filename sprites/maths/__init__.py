"""Number cards, sums, and the pictures that explain a sum.

Every game may use them.
"""
