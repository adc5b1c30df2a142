"""Each game's own flags and words for `match`, `tournament` and `replay`, in a module of its name.

`flags` and `wins_table` serve any game.
"""
