"""Puzzles that the code makes, solves and grades.

`catalog` hands them out: the path, the daily puzzle and practice.
"""
