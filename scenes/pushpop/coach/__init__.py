"""The coach at the table: hints, looking back at a game, and a player's habits.

Its judgements come from ai.pushpop.
"""
