"""The chest on its floating island, with its locks and the child who found it."""

from math import sin
from typing import NamedTuple

from sprites.characters.balloons import RIG_TOP, Rider, floating, poses_of, rig
from sprites.characters.faces import Mood
from sprites.engine.ambient import sway
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import big_words, halo, ripple, sparkles, starburst
from sprites.engine.group import moving
from sprites.engine.svg import svg
from sprites.engine.tween import ease_out, overshoot, part, staggered, there_and_back
from sprites.props import coin
from sprites.theme import FESTIVE, darker

# In the units of the chest's files, whose pivot is the middle of its foot.
_WIDE, _TOP, _BOTTOM = 356, -176, 58
_CHEST_X, _RIDER_X, _RIDER_SCALE = 52, -114, 0.74
_SEAM_Y, _LOCK_Y, _LOCKS_APART = -84, -58, 37
_LARGEST = 1.7
_FOUNTAIN = 9


class Treasure(NamedTuple):
    """How it looks at one moment. The times run from 0 to 1."""

    rider: Rider
    mood: Mood
    locks: int
    popped: int
    arrived: float = 1
    # Of the lock that popped last, and the coins that it gave.
    popping: float = 1
    gained: int = 0
    burst: float = 0


def draw_treasure(canvas: Canvas, room: Box, look: Treasure) -> None:
    times = int(100 * min(room.w / _WIDE, room.h / (_BOTTOM - _TOP), _LARGEST)) / 100
    scale = int(100 * min(times * _RIDER_SCALE, room.h / (60 - RIG_TOP))) / 100
    high = max(-_TOP * times, -RIG_TOP * scale)
    x, y = room.centre
    y += min((high - _BOTTOM * times) / 2, room.h / 2 - _BOTTOM * times)
    foot = x + _CHEST_X * times, y
    if look.burst:
        heart = foot[0], y + _SEAM_Y * times
        canvas.put(halo(round(230 * times)), heart, ease_out(part(look.burst, 0, 0.2)))
        starburst(canvas, heart, 62 * times, look.burst)
    rim = x + _RIDER_X * times, max(y - 14 * times, room.y - RIG_TOP * scale)
    canvas.put(moving(rig(look.rider, look.mood, scale), floating(0, 80 * scale)), rim)
    canvas.upcoming += poses_of(look.rider, scale)
    canvas.upcoming += [_lock(index, times, "lock_open") for index in range(look.locks)]
    canvas.put(svg("props/chest_island", times), foot)
    _draw_chest(canvas, foot, times, look)


def _draw_chest(canvas: Canvas, foot: Point, times: float, look: Treasure) -> None:
    x, y = foot
    zoom, jolt = overshoot(look.arrived), there_and_back(part(look.popping, 0, 0.4))
    y -= 7 * times * jolt
    seam = x, y + _SEAM_Y * times * zoom
    if look.burst:
        canvas.put(svg("props/chest_lid_open", times), seam, overshoot(part(look.burst, 0, 0.16)))
        _draw_fountain(canvas, seam, times, look.burst)
        canvas.put(svg("props/chest_gold", times), seam, overshoot(part(look.burst, 0, 0.2)))
    canvas.put(svg("props/chest_box", times), (x, y), zoom)
    if not look.burst:
        rattle = jolt * sin(look.popping * 40) * (1 + look.popped / 2)
        canvas.put(svg("props/chest_lid", times), seam, zoom, angle=rattle)
    for index in reversed(range(look.locks)):
        across = (index - (look.locks - 1) / 2) * _LOCKS_APART
        place = x + across * times * zoom, y + _LOCK_Y * times * zoom
        if index == look.popped:
            canvas.put(moving(_lock(index, times), sway(7, 1.3)), place, zoom * 1.16)
        elif index > look.popped:
            canvas.put(_lock(index, times), place, zoom)
        elif index == look.popped - 1 and look.popping < 1:
            _draw_pop(canvas, place, times, index, look)


def _lock(index: int, times: float, name: str = "lock") -> Art:
    colour = FESTIVE[1 + index % (len(FESTIVE) - 1)]
    return svg(f"props/{name}", times, (("#D61F5C", colour), ("#A21B58", darker(colour, 0.4))))


def _draw_pop(canvas: Canvas, place: Point, times: float, index: int, look: Treasure) -> None:
    """The lock springs open, leaps, and falls away."""
    (x, y), t, side = place, look.popping, -1 if index % 2 else 1
    ripple(canvas, place, 26 * times, part(t, 0, 0.4))
    sparkles(canvas, place, 70 * times, t, 14)
    flown = x + side * 60 * times * t, y + times * (420 * t * t - 330 * t)
    zoom, alpha = 1.16 + 0.4 * there_and_back(t), 1 - part(t, 0.75, 1)
    canvas.put(_lock(index, times, "lock_open"), flown, zoom, alpha, angle=side * 200 * t)
    if look.gained:
        big_words(canvas, f"+{look.gained}", (x, y - 96 * times), round(44 * times), t)


def _draw_fountain(canvas: Canvas, seam: Point, times: float, t: float) -> None:
    for index in range(_FOUNTAIN):
        flown = staggered(t, index * 4 % _FOUNTAIN, _FOUNTAIN, 0.62)
        if 0 < flown < 1:
            across = (index - (_FOUNTAIN - 1) / 2) * 34 * flown
            up = (150 + index % 3 * 34) * there_and_back(flown * 0.8)
            place = seam[0] + across * times, seam[1] - up * times
            alpha = 1 - part(flown, 0.8, 1)
            canvas.put(coin(round(40 * times)), place, 1, alpha, angle=across * 2)
