"""The pictures that help with a sum.

game/maths chooses the picture, and `help_page` draws it with its working.
"""
