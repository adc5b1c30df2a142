"""The art that the balloon games share: the operations acted out, and the podium.

Their cards are in sprites/maths, and their balloons in sprites/characters.
"""
