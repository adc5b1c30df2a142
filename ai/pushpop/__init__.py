"""PushPop's bots and its coach, and matches between bots.

`catalog` finds a bot by name, and `calls` asks it for a throw or a move.
"""
