"""What a balloon leaves behind it: much as it flies, and a little at rest."""

from functools import lru_cache
from math import atan2, degrees, hypot

from sprites.characters.joints import layers
from sprites.characters.wardrobe import file_of, part_of, pieces_of
from sprites.engine.ambient import Channel, Shape, Wave, sway
from sprites.engine.box import Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import whoosh
from sprites.engine.group import Picture, Placed, moving
from sprites.engine.tween import between, ease_out, overshoot, part, smooth

# A streak's length in its file, and the share of that which shows at rest.
_STREAK, _RESTING = 200, 0.46
_DRIFTING, _STREWN = 6, 11
# Multiples of this, modulo 1, spread evenly without a pattern.
_GOLDEN = 0.618034
_FLUTTER = (Wave(Channel.HEIGHT, Shape.SWING, 0.08, 1.3), *sway(3, 3.1))


@lru_cache(maxsize=32)
def resting_trail(name: str, scale: float) -> Picture | None:
    """It goes behind a basket. Its pivot is the middle of the basket's bottom."""
    if not file_of("trail", name):
        return None
    pieces, streak = pieces_of("trail", name, scale), part_of("trail", name, "streak", scale)

    def drifting(index: int) -> Placed:
        side, phase = 1 if index % 2 else -1, index / _DRIFTING
        fall = (
            Wave(Channel.Y, Shape.RAMP, 58 * scale, 4.4, phase),
            Wave(Channel.X, Shape.RAMP, side * (44 - index % 3 * 12) * scale, 4.4, phase),
            # It fades in the last fifth of its fall, and starts again behind the basket.
            Wave(Channel.FADE, Shape.RAMP, 1, 4.4, phase + 0.2, 0.2),
        )
        piece = moving(pieces[index % len(pieces)], sway(18, 2.3, phase))
        return Placed(moving(piece, fall), side * 30 * scale, -20 * scale)

    return layers(
        streak and Placed(moving(streak, _FLUTTER), 0, -18 * scale, 0.9, _RESTING),
        *map(drifting, range(_DRIFTING)),
    )


def flying_trail(
    canvas: Canvas, name: str, start: Point, end: Point, scale: float, t: float
) -> None:
    """For a balloon that left `start`, and is now at `end`. The usual one shows only on a rise."""
    if not file_of("trail", name):
        if end[1] < start[1]:
            whoosh(canvas, start, end, 72 * scale, t)
        return
    if not 0 < t < 1:
        return
    dx, dy, gone = start[0] - end[0], start[1] - end[1], smooth(part(t, 0.7, 1))
    long = hypot(dx, dy) / (_STREAK * scale)
    if (streak := part_of("trail", name, "streak", scale)) and long > 0.02:
        wide = ease_out(part(t, 0, 0.15))
        canvas.put(streak, end, long, 1 - gone, wide / long, degrees(atan2(-dx, dy)))
    pieces = pieces_of("trail", name, scale)
    for index in range(_STREWN):
        along, across = index / _STREWN, index * _GOLDEN % 1 * 2 - 1
        age = part(t, along * 0.4, 1)
        x, y = between(start, end, along)
        place = x + across * scale * (34 + 50 * ease_out(age)), y + 24 * scale * age
        zoom = overshoot(part(age, 0, 0.2)) * (1.1 + index % 2 * 0.3) * (1 - gone)
        canvas.put(pieces[index % len(pieces)], place, zoom, angle=across * 50 * age)
