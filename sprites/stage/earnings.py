"""The coins that each child has earned, which fly in and are counted."""

from collections.abc import Sequence
from functools import lru_cache

from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import sparkles
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import line_art, width
from sprites.engine.shapes import plate_art
from sprites.engine.tween import between, lerp, part, smooth, staggered, there_and_back
from sprites.props import coin
from sprites.theme import HIGHLIGHT, INK, WHITE

# Among all the purses. With more to count, one coin stands for several.
_MOST_FLYING = 12
_FLYING = 0.75
_GAP = 6


def earnings(
    canvas: Canvas, box: Box, earned: Sequence[tuple[Rider, int]], source: Point, t: float
) -> None:
    """A purse for each. The coins leave `source` as `t` leaves 0."""
    # In heights: the coin, the number and the margins, and the face if there are several.
    shape = 1.3 + 0.62 * max(width(f"+{count}") for _, count in earned) + 0.7 * (len(earned) > 1)
    places = box.tiles(len(earned), 1 / shape, _GAP)
    for (rider, count), place in zip(earned, places, strict=True):
        owner = rider if len(earned) > 1 else None
        _purse(canvas, place, owner, count, min(count, _MOST_FLYING // len(earned)), source, t)


def _purse(
    canvas: Canvas, box: Box, owner: Rider | None, count: int, flying: int, source: Point, t: float
) -> None:
    flights = [staggered(part(t, 0, _FLYING), index, flying, 0.45) for index in range(flying)]
    left, y = box.x + box.h * (0.7 if owner else 0), box.centre[1]
    home, piece = (left + box.h * 0.56, y), coin(round(box.h * 0.74))
    size, cheer = int(box.h * 0.62), there_and_back(part(t, _FLYING, 0.9))
    shown = part(t, 0.1, 0.25)
    canvas.put(_pill(round(box.w), round(box.h), owner), box.centre, alpha=shown)
    canvas.put(piece, home, shown + 0.45 * cheer)
    middle = (left + box.h + box.right - box.h * 0.25) / 2, y
    so_far = count * flights.count(1) // flying
    canvas.put(line_art(f"+{so_far}", size, HIGHLIGHT), middle, shown + 0.2 * cheer)
    for index, flown in enumerate(flights):
        if 0 < flown < 1:
            x, way_y = between(source, home, smooth(flown))
            swing = (1 if index % 2 else -1) * (70 + index % 3 * 30) * there_and_back(flown)
            zoom = part(flown, 0, 0.2) * lerp(1.3, 0.9, flown)
            canvas.put(piece, (x + swing, way_y), zoom, angle=360 * flown)
    if t < _FLYING:
        counts = {count * landed // flying for landed in range(flying + 1)}
        canvas.upcoming += [line_art(f"+{each}", size, HIGHLIGHT) for each in counts]
    sparkles(canvas, home, box.h * 1.3, part(t, _FLYING - 0.05, 1), 9)


@lru_cache(maxsize=8)
def _pill(w: int, h: int, owner: Rider | None) -> Group:
    parts = [Placed(plate_art(w, h, INK, h, WHITE, 2))]
    if owner:
        parts.append(Placed(medallion(owner.head, h, owner.colour, Mood.HAPPY), h * 0.4 - w / 2))
    return group(parts)
