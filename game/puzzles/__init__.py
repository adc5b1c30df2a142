"""Puzzles that the code makes, solves and grades. `game.puzzles.catalog` hands them out."""
