"""The view from the table: Bali's terraces and Mount Agung, through a split gate."""

from functools import lru_cache

from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, sized
from sprites.worlds.bali import volcano
from sprites.worlds.life import birds, palm
from sprites.worlds.pieces import Piece, art, band, gradient
from sprites.worlds.spreading import spread

# In the units of the world's files: the view's height, and the land's.
_HIGH, _LAND = 300, 70


def vista(canvas: Canvas, box: Box, gate_x: float) -> None:
    """Fills the box and spills over its edges, so draw it before what lies around it."""
    times = box.h / _HIGH
    canvas.put(
        _view(box.w / times, times, (gate_x - box.centre[0]) / times),
        (box.x, box.bottom - _LAND * times),
    )


@lru_cache(maxsize=4)
def _view(w: float, times: float, gate: float) -> Picture:
    """`gate` is how far from the middle the gate stands, with the volcano behind it."""
    cloud = art("cloud", 0.9, (("#FFFFFF", "#FFF4F0"), ("#D5ECFB", "#E8CDF0")))
    view = (
        _from_left(gradient("bali/sky")),
        Piece(art("bali/sun"), gate - 290, -96),
        Piece(cloud, y=-160, across=0.24, speed=3),
        Piece(cloud, y=-120, across=0.8, speed=2),
        birds(0.66, -170),
        Piece(art("bali/mountain"), 430, -10),
        Piece(volcano(), gate, -4),
        _from_left(band("bali/far")),
        _from_left(band("bali/fields")),
        Piece(art("bali/temple"), gate + 340, 34),
        Piece(art("bali/hut"), -500, 34),
        Piece(art("palms", 1.5), -350, _LAND, every=1000),
        Piece(palm(1.2), 440, _LAND + 4, every=1200),
        Piece(art("bali/gate_left", 2.1), gate - 112, _LAND + 1),
        Piece(art("bali/gate_right", 2.1), gate + 112, _LAND + 1),
    )
    return sized(spread(view, w), times)


def _from_left(tiles: Piece) -> Piece:
    """So that none hangs over the scene on the left, while this one slides in."""
    return tiles._replace(across=0, x=tiles.every / 2)
