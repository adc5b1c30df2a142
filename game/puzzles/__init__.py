"""Puzzles that the code makes, solves and grades.

`catalog` has those that are the same for everybody, and `fitted` makes them for some topics.
"""
