"""The sky that a balloon game is played in: where things stand, the balloons, and the hand.

It knows cards and numbers, and no game's rules.
"""
