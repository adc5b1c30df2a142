"""Draws a world: a few layers, each one cached group, that sink at their own rates on a climb."""

from collections.abc import Callable
from functools import lru_cache

from game.journey.world import World
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, sized
from sprites.engine.tween import clamp
from sprites.worlds.aurora import aurora
from sprites.worlds.bali import bali
from sprites.worlds.canyon import canyon
from sprites.worlds.jungle import jungle
from sprites.worlds.meadow import meadow
from sprites.worlds.pieces import HEIGHT, Scenery
from sprites.worlds.seaside import seaside
from sprites.worlds.space import space
from sprites.worlds.spreading import spread

# The land is drawn no deeper than this needs.
HIGHEST_HORIZON = 0.56
# How far each layer of a `Scenery` sinks in a whole climb. What hangs overhead draws back instead.
_SINKING = 120, 260, 180, 240, 420, -400
_SCENERY: dict[World, Callable[[], Scenery]] = {
    World.MEADOW: meadow,
    World.SEASIDE: seaside,
    World.CANYON: canyon,
    World.JUNGLE: jungle,
    World.BALI: bali,
    World.AURORA: aurora,
    World.SPACE: space,
}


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
