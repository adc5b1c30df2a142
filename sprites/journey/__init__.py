"""The art of a child's progress.

`garden` is the map of skills, and `badges` has the medals.
"""
