"""A thing from the hangar on its own, for a shelf.

To try one on, dress a rider in it: a `rig` shows its trail too, and `pop_effect` plays a pop.
"""

from sprites.characters.balloons import envelope
from sprites.engine.group import Picture
from sprites.theme import PLAYER


def thing_art(shelf: str, name: str, size: float, colour: str = PLAYER) -> Picture:
    """It fills a square of this size about its pivot. No name gives the shelf's usual thing."""
    return envelope(size / 2.1, colour, name if shelf == "balloon" else "")
