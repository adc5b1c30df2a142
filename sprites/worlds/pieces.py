"""What a world is made of. Lengths are those of its SVG files, in which a screen is 640 high.

A screen is from 288 to about 1,500 wide. Layers sink in a climb, so `sky` must run from -770 to 90,
`far` be solid down to 85, and `middle` down to 272.
"""

from typing import NamedTuple

from sprites.engine.ambient import Motion
from sprites.engine.art import Art
from sprites.engine.group import Picture, moving
from sprites.engine.svg import Swaps, svg

HEIGHT = 640
# From one tile to the next. Each file is a little wider, so that they overlap.
LAND_TILE, _SKY_OVERLAP = 400, 4


class Piece(NamedTuple):
    """A picture in a layer, `x` to the right of the point that is `across` the screen."""

    picture: Picture
    x: float = 0
    y: float = 0
    across: float = 0.5
    # It is repeated this far apart, to both edges.
    every: float = 0
    # It crosses the screen again and again, by this much a second.
    speed: float = 0
    # It is left out of an upright screen.
    wide_only: bool = False


Layer = tuple[Piece, ...]


class Scenery(NamedTuple):
    """A world's layers, from back to front."""

    # Here `y` is measured from the horizon,
    sky: Layer
    # here from the top of the screen,
    air: Layer
    # in these two from the horizon,
    far: Layer
    middle: Layer
    # here from the bottom,
    near: Layer
    # and here from the top again.
    overhead: Layer = ()


def art(name: str, size: float = 1, swaps: Swaps = ()) -> Art:
    return svg(f"worlds/{name}", size, swaps)


def gradient(name: str) -> Piece:
    """A strip of sky, side by side with itself."""
    strip = art(name)
    return Piece(strip, every=strip.w - _SKY_OVERLAP)


def band(name: str, motion: Motion = (), y: float = 0) -> Piece:
    """A tile whose two ends match, from edge to edge.

    Draw it from -206 to 206, with no half-clear paint at its ends, and at least 90 high: rounding
    a lower one to whole pixels can open a seam.
    """
    return Piece(moving(art(name), motion) if motion else art(name), y=y, every=LAND_TILE)


def at_edges(name: str, y: float = 0) -> Layer:
    """The files `name`_left and `name`_right, each against its side of the screen."""
    return Piece(art(f"{name}_left"), y=y, across=0), Piece(art(f"{name}_right"), y=y, across=1)
