"""Level 6: learns a player's habits from finished games, and plays against them.

`learning` fills a profile, `forecast` predicts a throw from it, and `reply` answers that.
"""
