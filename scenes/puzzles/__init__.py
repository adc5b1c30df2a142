"""Puzzles: the path, the daily one, and practice."""
