"""PushPop on screen: its table, the steps of a game, and its result.

`coach` gives hints and looks back at a game, and `watch` shows bots playing.
"""
