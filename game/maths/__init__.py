"""The arithmetic that a child is asked for: cards, sums, slips, skills and pictures.

Every game uses it, and it knows none of them.
"""
