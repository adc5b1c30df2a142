"""The bots of each game, the matches between them, and their training.

A bot is given only its seat's view. Nothing here draws or needs pygame.
"""
