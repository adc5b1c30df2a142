"""Frangipani: one flower, a sprig of them, and a shower."""

from math import sin

from sprites.engine.ambient import sway
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, Placed, group
from sprites.engine.svg import svg
from sprites.engine.tween import part
from sprites.theme import PAPER

_PINK = ((PAPER, "#FFC2D1"),)
# Multiples of this, modulo 1, spread evenly without a pattern.
_SCATTER = 0.381966


def flower(size: float, pink: bool = False) -> Art:
    return svg("rummy21/flower", round(size) / 48, _PINK if pink else ())


def sprig(w: float, mirrored: bool = False) -> Picture:
    """It stirs in the breeze."""
    leaves = Placed(svg("rummy21/sprig", round(w) / 100), stretch_x=-1 if mirrored else 1)
    return group([leaves], sway(3, 4.3, 0.3 * mirrored))


def shower(canvas: Canvas, box: Box, t: float, count: int = 16) -> None:
    """Draws falling flowers. Nothing shows at 0 and at 1."""
    for index in range(count):
        start = index * _SCATTER % 1 * 0.4
        fall = part(t, start, start + 0.6)
        if 0 < fall < 1:
            x, y = box.at((index + 0.5) / count, fall)
            place, zoom = (x + 14 * sin(fall * 6 + index), y), min(1, fall * 8, 8 - fall * 8)
            canvas.put(flower(30, index % 3 == 0), place, zoom, angle=fall * 200 * (-1) ** index)
