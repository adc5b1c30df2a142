"""The art that only PushPop's table uses.

Its cards are in sprites/maths, and its balloons in sprites/characters.
"""
