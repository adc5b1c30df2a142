"""The tournament's report. `html_page`, `charts` and `files` serve any game.

A module named after a game puts that game's report together.
"""
