"""The screens before a game: the title, settings, players and the choice of a game.

They reach the rest of the program by routes.
"""
