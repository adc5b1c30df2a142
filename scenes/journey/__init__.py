"""The journey: its map, the games at its stops, its stories, today's flight and the facts.

`map` is the map's screen, and `play_on` what the title's Play does.
"""
