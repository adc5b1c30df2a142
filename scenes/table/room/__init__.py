"""A table whose game is held by a room's server: the connection, and the feed of its events.

The screens that lead to a room are in scenes.online.
"""
