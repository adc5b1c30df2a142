"""Flourishes. Each that draws is a function of its progress `t`, and shows nothing at 0 and 1.

Particles move in cached groups, so that a frame costs a few `put`s however many there are.
"""

from functools import lru_cache
from math import atan2, cos, degrees, hypot, sin, tau

from sprites.engine.ambient import Channel, Shape, Wave, bob, spin
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group, moving
from sprites.engine.lettering import line_art, width
from sprites.engine.outlined import outlined
from sprites.engine.svg import radial, svg
from sprites.engine.tween import between, ease_out, lerp, overshoot, part, smooth, staggered
from sprites.engine.ui import Ui
from sprites.theme import INK, WHITE

HAND_H = 52

# Multiples of these, modulo 1, spread evenly without a pattern.
_GOLDEN, _SILVER = 0.618034, 0.414214
# The colours in the files that stand for any other.
_GOLD, _RED = "#FFC93C", "#D61F5C"
_PARTY = (_GOLD, "#FF5C93", "#2FD9C4", WHITE, "#FF8A3C", "#9A6CFF", _GOLD)
_CONFETTI = ("scrap", "star", "ribbon", "scrap", "dot")
# Spread wide over a blue sky, a halo's own reds turn grey.
_SUNLIGHT = ("#E83C9C", "#FFF6C8"), ("#FF8A5C", "#FFEE9C"), ("#FFD866", "#FFF3B0")
_RINGS, _SHOWERS = 3, 8


def gold_star(size: float) -> Art:
    """A star that has been caught, and counts as a point."""
    return svg("effects/star", size / 48)


def _around(turn: float, reach: float) -> Point:
    return reach * cos(tau * turn), reach * sin(tau * turn)


def _piece(index: int) -> Art:
    colour = _PARTY[index % len(_PARTY)]
    return svg(f"effects/confetti_{_CONFETTI[index % len(_CONFETTI)]}", 1.2, ((_GOLD, colour),))


def _spark(index: int) -> Art:
    """The first few are white and gold. Colours join in as there are more."""
    if index % 4 == 0:
        return gold_star(22)
    if index >= 10 and index % 4 != 2:
        return _piece(index)
    return svg("effects/twinkle", 1.2, ((_GOLD, _GOLD if index % 4 == 3 else WHITE),))


@lru_cache(maxsize=64)
def _spark_rings(reach: int, count: int) -> tuple[Group, ...]:
    def placed(index: int) -> Placed:
        x, y = _around(index * _GOLDEN, reach * (1 - 0.4 * (index * _SILVER % 1)))
        size = 1 - 0.3 * (index * _GOLDEN * 3 % 1)
        return Placed(_spark(index), x, y, size, size, angle=index * 47 % 50 - 25)

    return tuple(group(map(placed, range(ring, count, _RINGS))) for ring in range(_RINGS))


def sparkles(canvas: Canvas, centre: Point, reach: float, t: float, count: int) -> None:
    if 0 < t < 1:
        for index, ring in enumerate(_spark_rings(round(reach), count)):
            own = staggered(t, index, _RINGS, 0.8)
            place = centre[0], centre[1] + reach * 0.12 * own * own
            alpha = part(own, 0, 0.1) - part(own, 0.7, 1)
            turn = (own - 0.5) * (24 if index % 2 else -24)
            canvas.put(ring, place, lerp(0.35, 1.05, ease_out(own)), alpha, angle=turn)


def streak_sparkles(canvas: Canvas, centre: Point, t: float, streak: int) -> None:
    """For a right answer. The more there have been in a row, the more it sparkles."""
    count = min(24, 5 + 3 * streak)
    sparkles(canvas, centre, 50 + 2 * count, t, count)


@lru_cache(maxsize=16)
def _showers(w: int, h: int, count: int) -> tuple[Group, ...]:
    def placed(index: int) -> Placed:
        flutter = Wave(Channel.WIDTH, Shape.SWING, 0.35, 0.7 + index % 3 * 0.2)
        piece = moving(_piece(index), (*spin(1.3 + index % 5 * 0.4), flutter))
        x, y = (index * _GOLDEN % 1 - 0.5) * w, (index * _SILVER % 1 - 0.5) * h * 0.4
        return Placed(piece, x, y, angle=index * 67 % 360)

    return tuple(group(map(placed, range(each, count, _SHOWERS))) for each in range(_SHOWERS))


def confetti(canvas: Canvas, box: Box, t: float, count: int = 72) -> None:
    if 0 < t < 1:
        for index, shower in enumerate(_showers(round(box.w), round(box.h), count)):
            fall = staggered(t, index, _SHOWERS, 0.62)
            x, y = box.at(0.5, lerp(-0.1, 0.9, fall))
            alpha = part(fall, 0, 0.08) - part(fall, 0.8, 1)
            swing = sin(fall * 7 + index * 2)
            canvas.put(shower, (x + 14 * swing, y), alpha=alpha, angle=3 * swing)


@lru_cache(maxsize=4)
def drizzle(w: int, h: int) -> Group:
    """A little confetti that falls by itself, through a screen whose corner is its pivot."""

    def placed(index: int) -> Placed:
        seconds = 9 + index % 4 * 1.5
        fall = Wave(Channel.Y, Shape.RAMP, h + 40, seconds, index * _SILVER % 1)
        swing = Wave(Channel.X, Shape.SWING, 12, seconds / 3, index / 5)
        piece = moving(_piece(index), spin(2.5 + index % 3, index / 7))
        return Placed(moving(piece, (fall, swing)), index * _GOLDEN % 1 * w, -20)

    return group(map(placed, range(20)))


@lru_cache(maxsize=16)
def _shreds(radius: int, colour: str) -> tuple[Group, ...]:
    shred = moving(svg("effects/shred", radius / 48, ((_RED, colour),)), spin(0.9))

    def placed(index: int) -> Placed:
        x, y = _around(index * _GOLDEN, radius * (1.5 + index * _SILVER % 1))
        return Placed(shred, x, y, angle=index * 67 % 360)

    return tuple(group(map(placed, range(ring, 15, _RINGS))) for ring in range(_RINGS))


@lru_cache(maxsize=16)
def _bang(radius: int, word: str) -> Group:
    size = round(radius * min(0.62, 1.45 / max(1, width(word))))
    return group([Placed(svg("effects/bang", radius / 44)), Placed(line_art(word, size, INK))])


def ripple(canvas: Canvas, centre: Point, radius: float, t: float) -> None:
    """A ring that spreads to twice this radius."""
    if 0 < t < 1:
        ring = svg("effects/ring", round(radius) / 36)
        canvas.put(ring, centre, lerp(0.6, 1.55, ease_out(t)), 1 - t)


def burst(canvas: Canvas, centre: Point, radius: float, colour: str, word: str, t: float) -> None:
    """A balloon's pop."""
    if 0 < t < 1:
        (x, y), size = centre, round(radius)
        ripple(canvas, centre, radius * 1.2, part(t, 0, 0.35))
        for index, shreds in enumerate(_shreds(size, colour)):
            place = x, y + radius * (1.2 + 0.4 * index) * t * t
            flown = lerp(0.35, 1, ease_out(part(t, 0, 0.6 + 0.2 * index)))
            canvas.put(shreds, place, flown, 1 - part(t, 0.7, 1), angle=(index - 1) * 25 * t)
        zoom = overshoot(part(t, 0, 0.15)) * (1 - smooth(part(t, 0.8, 1)))
        canvas.put(_bang(size, word), centre, zoom, angle=-8)


@lru_cache(maxsize=8)
def halo(radius: int, pale: bool = False) -> Group:
    """A glow, and rays that turn. They are soft, so one small texture of each serves every size."""
    glow, rays, swaps = radius / 50, radius / 150, _SUNLIGHT if pale else ()
    return group(
        [
            Placed(radial(svg("effects/glow", 0.5, swaps)), 0, 0, glow, glow),
            Placed(moving(radial(svg("effects/rays", 1.5, swaps)), spin(40)), 0, 0, rays, rays),
        ]
    )


def starburst(canvas: Canvas, centre: Point, radius: float, t: float) -> None:
    """Goes behind a star of this radius that is grabbed. Its rays reach four times as far."""
    if 0 < t < 1:
        grown, gone = overshoot(part(t, 0, 0.25)), smooth(part(t, 0.7, 1))
        canvas.put(halo(round(radius * 4)), centre, grown, 1 - gone, angle=40 * t)
        flare = radial(svg("effects/flare", round(radius) / 52))
        canvas.put(flare, centre, grown * (1 - gone), angle=-30 * t)
        sparkles(canvas, centre, radius * 3.6, t, 30)


def whoosh(canvas: Canvas, start: Point, end: Point, width: float, t: float) -> None:
    """The trail of a balloon that left `start`, and whose basket is now at `end`."""
    if 0 < t < 1:
        gone = smooth(part(t, 0.6, 1))
        dx, dy = start[0] - end[0], start[1] - end[1]
        long, wide = hypot(dx, dy) * (1 - gone) / 200, width / 80 * ease_out(part(t, 0, 0.15))
        if long > 0.02:
            angle, thin = degrees(atan2(-dx, dy)), wide * (1 - 0.6 * gone) / long
            canvas.put(svg("effects/trail"), end, long, 1 - part(t, 0.85, 1), thin, angle)
            canvas.put(svg("effects/streaks"), end, long, 1 - gone, wide / long, angle)
        billow = ease_out(part(t, 0, 0.5)) * width / 80
        for side, size in ((-1, 0.5), (1, 0.55), (0, 0.72)):
            place = start[0] + side * width * 0.55 * ease_out(t), start[1] + abs(side) * width / 12
            canvas.put(svg("effects/smoke", 0.75), place, billow * size / 0.75 * (1 - gone))


def big_words(canvas: Canvas, text: str, centre: Point, size: float, t: float) -> None:
    """A word or two, such as "+2", that pop in and float off. A screen reader does not get them."""
    if 0 < t < 1:
        grown, gone = overshoot(part(t, 0, 0.2)), part(t, 0.82, 1)
        place = centre[0], centre[1] - size * 0.5 * gone * gone
        canvas.put(outlined(text, size), place, grown, 1 - gone, angle=lerp(-20, 6, grown))


def whizz(start: Point, room: Box, t: float) -> tuple[Point, float, float]:
    """Where a balloon that is losing its air has got to, its angle, and its zoom.

    It leaves `start` upright and whole, loops about the room crown first, and ends as nothing.
    """

    def path(moment: float) -> Point:
        wide, tight = tau * 1.1 * moment, tau * 3.3 * moment
        side = 1 if start[0] < room.centre[0] else -1
        across = side * (-0.26 * cos(wide) - 0.17 * cos(tight))
        down = -0.24 * sin(wide * 0.8) - 0.15 * sin(tight)
        return between(start, room.at(0.5 + across, 0.5 + down), smooth(part(moment, 0, 0.2)))

    (x, y), (next_x, next_y) = path(t), path(t + 0.005)
    heading = degrees(atan2(next_x - x, y - next_y))
    zoom = lerp(1, 0.3, ease_out(t)) * (1 - part(t, 0.9, 1))
    return (x, y), heading * part(t, 0, 0.05), zoom


def pointing_hand() -> Art:
    """A white glove that points up. Its pivot is the tip of its finger."""
    return svg("ui/pointing_hand", HAND_H / 66)


def pointer(ui: Ui, target: Box) -> None:
    """A hand that shows what to tap. Its cuff leaves the screen before it covers a low number."""
    x, y = min(target.right - 16, ui.box.w - 44), min(target.bottom - 12, ui.box.h - 30)
    ui.put(moving(pointing_hand(), bob(5, 1.05)), (x, y), angle=-28)
