"""The game's sound effects and music.

`cues` names each effect and piece of music, and `speaker` plays them.
"""
