"""Puzzles: the numbered ones, the daily one, and practice.

They are played on PushPop's board, with its sums.
"""
