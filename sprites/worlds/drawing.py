"""Draws a world: a few layers, each one cached group, that sink at their own rates on a climb."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import ceil

from sprites.engine.ambient import drift
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, Placed, group, sized
from sprites.engine.tween import clamp
from sprites.worlds.meadow import meadow
from sprites.worlds.pieces import HEIGHT, Layer, Piece, Scenery, alive
from sprites.worlds.world import World

# The land is drawn no deeper than this needs.
HIGHEST_HORIZON = 0.56
# How far each layer of a `Scenery` sinks in a whole climb. What hangs overhead draws back instead.
_SINKING = 120, 260, 180, 240, 420, -400
_SCENERY: dict[World, Callable[[], Scenery]] = dict.fromkeys(World, meadow)


def draw_world(canvas: Canvas, world: World, horizon: float, climb: float = 0) -> None:
    """Fills the canvas. The far land meets the sky at `horizon`, a share of the height.

    As `climb` goes from 0 to 1, the land falls away. Neither of the two paints anything anew.
    """
    box = canvas.box
    level = box.h * clamp(horizon, HIGHEST_HORIZON, 1)
    fall = clamp(climb) * box.h / HEIGHT
    origins = level, 0, level, level, box.h, 0
    for layer, y, sinking in zip(_layers(world, box.w, box.h), origins, _SINKING, strict=True):
        if layer:
            canvas.put(layer, (0, y + sinking * fall))


def pictures_of(world: World, box: Box) -> list[Picture]:
    """What to put in `ui.upcoming`, to have the world ready for a canvas of this size."""
    return [layer for layer in _layers(world, box.w, box.h) if layer]


@lru_cache(maxsize=16)
def _layers(world: World, w: float, h: float) -> tuple[Picture | None, ...]:
    times = h / HEIGHT
    return tuple(
        sized(spread(layer, w / times), times) if layer else None for layer in _SCENERY[world]()
    )


def spread(layer: Layer, w: float) -> Picture:
    """The layer as it stands on a screen this wide, about a pivot on the left edge."""
    shown = (piece for piece in layer if w > HEIGHT or not piece.wide_only)
    return group(placed for piece in shown for placed in _places(piece, w))


def _places(piece: Piece, w: float) -> Iterator[Placed]:
    x, reach = piece.across * w + piece.x, _reach(piece.picture)
    if piece.speed:
        way = w + 2 * reach
        crossing = drift(way, way / piece.speed, (x + reach) / way)
        yield Placed(alive(piece.picture, crossing), -reach, piece.y)
        return
    repeats = ceil(w / piece.every) if piece.every else 0
    for step in range(-repeats, repeats + 1):
        if -reach < (at := x + step * piece.every) < w + reach:
            yield Placed(piece.picture, at, piece.y)


def _reach(picture: Picture) -> float:
    """How far it extends to either side of its pivot, at most."""
    if isinstance(picture, Art):
        return abs(picture.offset[0]) + picture.w / 2
    return max(abs(each.x) + _reach(each.art) for each in picture.placed)
