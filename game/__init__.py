"""The rules of every game, with records, progress and rooms, as plain values.

Nothing here draws, reads a clock or does I/O.
"""
