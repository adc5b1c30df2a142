"""A sum as any game asks it: the keypad, the typed answer, the picture and the words.

The numbers themselves are in game.maths.
"""
