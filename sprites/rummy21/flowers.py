"""Frangipani: one flower, a sprig of them, and a shower."""

from math import cos, radians, sin

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc, curve
from sprites.engine.tween import part
from sprites.theme import HIGHLIGHT, LEAF, PAPER, lighter

_EDGE = "#C99A5B"
_PINK = "#FFC2D1"
# Multiples of this, modulo 1, spread evenly without a pattern.
_SCATTER = 0.381966


def _turned(points: list[Point], x: float, y: float, r: float, degrees: float) -> list[Point]:
    c, s = r * cos(radians(degrees)), r * sin(radians(degrees))
    return [(x + a * c - b * s, y + a * s + b * c) for a, b in points]


def draw_flower(
    pen: Pen, x: float, y: float, r: float, turn: float = 0, petal: str = PAPER
) -> None:
    """Five petals, each lapping over the next like a pinwheel."""
    outline = [(0.0, 0.0), *arc(0.6, 0.12, 0.39, 0.29, -130, 130)]
    for degrees in range(0, 360, 72):
        shape = _turned(outline, x, y, r, turn + degrees)
        pen.polygon(_EDGE, shape, r * 0.035)
        pen.polygon(petal, shape)
    for colour, share in ((lighter(HIGHLIGHT, 0.5), 0.58), (HIGHLIGHT, 0.4), ("#F59A23", 0.14)):
        for degrees in range(0, 360, 72):
            pen.polygon(colour, _turned(outline, x, y, r * share, turn + degrees - 8))


def flower(size: float, turn: int = 0, pink: bool = False) -> Art:
    petal = _PINK if pink else PAPER
    return drawing(draw_flower, round(size), round(size), 50, 50, 47, turn, petal, edge=_EDGE)


def sprig(w: float, mirrored: bool = False) -> Art:
    return Art(_paint_sprig, round(w), round(w * 0.62), (mirrored,))


def _paint_sprig(size: Size, mirrored: bool) -> pygame.Surface:
    pen = Pen(size, LEAF, 100)
    leaf = curve((0, 0), (0.6, -0.36), (1, 0)) + curve((1, 0), (0.6, 0.36), (0, 0))
    for degrees, length in ((196, 50), (158, 48), (-14, 46), (22, 42)):
        pen.polygon(LEAF, _turned(leaf, 52, 32, length, degrees))
        pen.line("#7CC98A", _turned([(0.2, 0), (0.9, 0)], 52, 32, length, degrees), 1.2)
    draw_flower(pen, 65, 38, 17, 30, _PINK)
    draw_flower(pen, 43, 29, 22)
    return pygame.transform.flip(pen.finish(), mirrored, False)


def shower(canvas: Canvas, box: Box, t: float, count: int = 16) -> None:
    """Draws falling flowers. Nothing shows at 0 and at 1."""
    for index in range(count):
        start = index * _SCATTER % 1 * 0.4
        fall = part(t, start, start + 0.6)
        if 0 < fall < 1:
            x, y = box.at((index + 0.5) / count, fall)
            art = flower(28, int(index + fall * 9) % 3 * 24, index % 3 == 0)
            canvas.put(art, (x + 14 * sin(fall * 6 + index), y), min(1, fall * 8, 8 - fall * 8))
