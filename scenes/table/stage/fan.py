"""A hand of cards, fanned over the scenery."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sprites.engine.box import Box, Point
from sprites.maths.cards import SHAPE
from sprites.theme import TARGET

# Any wider, and a card would hide its neighbour's number.
_WIDTH_IN_PITCHES = 1.08


class Held(NamedTuple):
    """A card's place in the fan. `box` takes its taps, and overlaps no other."""

    box: Box
    centre: Point
    angle: float
    w: int


@lru_cache(maxsize=32)
def fan(room: Box, count: int, full: int) -> tuple[Held, ...]:
    """Cards keep the size that they have in a full hand. It takes two rows if fingers need them."""
    rows = 1 if room.w / full >= TARGET else 2
    across = ceil(full / rows)
    tall = room.h - 12 if rows == 1 else room.h / 2
    w = int(min(tall / SHAPE, room.w / across * _WIDTH_IN_PITCHES, 112))
    if count <= across:
        return _row(room, count, w)
    upper, lower = room.rows(2)
    return _row(upper, count // 2, w) + _row(lower, count - count // 2, w)


def _row(room: Box, count: int, w: int) -> tuple[Held, ...]:
    if not count:
        return ()
    pitch = min(room.w / count, max(TARGET, w * 0.96))
    sag = min(w * 0.16, max(0, room.h - w * SHAPE))
    held = []
    for box in room.at_most(pitch * count, max(TARGET, w * SHAPE + sag)).columns(count):
        # From -1 at the left end to 1 at the right.
        along = 2 * (box.centre[0] - room.centre[0]) / (pitch * max(3, count - 1))
        x = room.centre[0] + (box.centre[0] - room.centre[0]) * 0.97
        held.append(Held(box, (x, box.centre[1] + sag * (along**2 - 0.5)), 9 * along, w))
    return tuple(held)
