"""The tournament's report. `html_page`, `charts` and `files` serve any game.

`pushpop` and `rummy21` each put one game's report together.
"""
