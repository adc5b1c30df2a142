"""The sky that a balloon game is played in, and the steps of a trick: deal, throw, reveal, move.

It knows cards and numbers, and no game's rules. A game gives each step a `Board`.
"""
