"""The things that stories are told with."""

from functools import lru_cache
from math import ceil

from game.journey.world import World
from sprites.characters.heads import shade
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.group import Picture, Placed, group
from sprites.engine.svg import Swaps, svg
from sprites.worlds.pieces import HEIGHT, LAND_TILE

# The rainbow's bands as they are drawn, from the outside in: one for each world.
BANDS = ("#F4433F", "#FF9230", "#FFD83C", "#4CCB5A", "#2FB0F0", "#4A62E0", "#A05CF0")
_EMPTY_BAND = "#DDE0EE"
# An island's top, the rim of that, and its rock. It is drawn in the meadow's.
_LANDS = {
    World.MEADOW: ("#7AD65E", "#3E9E4E", "#B07A56"),
    World.SEASIDE: ("#FFE6A8", "#EDBE74", "#D99A6C"),
    World.CANYON: ("#FFC888", "#E8884E", "#A8404E"),
    World.JUNGLE: ("#5CC85A", "#238A4A", "#8A6A52"),
    World.BALI: ("#B4E45E", "#56A844", "#A86A4E"),
    World.AURORA: ("#F4FAFF", "#BBD8F6", "#6CB4E8"),
    World.SPACE: ("#FFF0D0", "#D8C0E0", "#9A84C8"),
}
_ROCK_SHADE = "#7A4A3C"


def prop(name: str, size: float = 1, swaps: Swaps = ()) -> Art:
    return svg(f"stories/{name}", size, swaps)


def island(world: World, size: float = 1) -> Art:
    """It floats, and its pivot is the middle of its top."""
    swaps = tuple(zip(_LANDS[World.MEADOW], _LANDS[world], strict=True))
    return prop("island", size, (*swaps, (_ROCK_SHADE, shade(_LANDS[world][-1], 0.4))))


def rainbow(coloured: int, size: float) -> Art:
    """With this many of its bands filled in."""
    return prop("rainbow", size, tuple((band, _EMPTY_BAND) for band in BANDS[coloured:]))


def loose_band(band: int) -> Art:
    """One of the rainbow's colours, as a boss hands it over."""
    return prop("band", 1, ((BANDS[0], BANDS[band]),))


@lru_cache(maxsize=2)
def cloud_bank(screen: Box) -> Picture:
    """It spans the screen, and its pivot is its middle."""
    size = screen.h / HEIGHT
    each_side = ceil(screen.w / (2 * size * LAND_TILE) - 0.5)
    steps = range(-each_side, each_side + 1)
    return group(Placed(prop("clouds", size), step * size * LAND_TILE) for step in steps)
