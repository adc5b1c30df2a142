"""Everything that a player sees and presses, screen by screen.

`start` opens the game, and `router` leads from one screen to another.
"""

# So that `scenes/moved/steps.py` is imported as `scenes.steps`.
__path__.append(f"{__path__[0]}/moved")
