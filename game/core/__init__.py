"""What every game stands on: what a game is, the session, seeded chance and the codec.

Nothing here knows a particular game.
"""
