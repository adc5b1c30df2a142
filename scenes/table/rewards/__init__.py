"""What a child earns in any game: badges, balloons, card backs and growing plants.

`celebrate` shows what has just been won, and `goal` what comes next.
"""
