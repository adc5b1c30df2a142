"""Lines that run from left to right, each between 0 and 1."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import pygame

from sprites.art import Art, Size
from sprites.box import Box, Point
from sprites.canvas import Canvas
from sprites.pen import Pen

_MARGIN = 6
# Painted in strips, which keeps each one cheap and lets the graph grow.
_STRIP = 48
_MOST_POINTS, _MOST_MARKED = 240, 30


class Line(NamedTuple):
    values: tuple[float, ...]
    colour: str
    # Lines differ in their marks as well as in colour.
    square: bool = False


def point(box: Box, line: Line, index: int) -> Point:
    return box.at(index / max(1, len(line.values) - 1), 1 - line.values[index])


def graph(canvas: Canvas, box: Box, lines: Sequence[Line], t: float = 1) -> None:
    strips = ceil((box.w + 2 * _MARGIN) / _STRIP)
    for strip in range(ceil(strips * t)):
        art = Art(_paint_strip, _STRIP + 1, box.h + 2 * _MARGIN, (tuple(lines), box.w, strip))
        canvas.put(art, (box.x - _MARGIN + (strip + 0.5) * _STRIP + 0.5, box.centre[1]))


def _paint_strip(size: Size, lines: tuple[Line, ...], w: float, strip: int) -> pygame.Surface:
    pen = Pen(size, lines[0].colour)
    box = Box(_MARGIN - strip * _STRIP, _MARGIN, w, size.h - 2 * _MARGIN)
    for line in reversed(lines):
        count = len(line.values)
        stride = ceil(count / _MOST_POINTS)
        points = [point(box, line, index) for index in (*range(0, count - 1, stride), count - 1)]
        reach = _MARGIN + w * stride / max(1, count - 1)
        near = [(x, y) for x, y in points if -reach <= x <= size.w + reach]
        pen.line(line.colour, near, 3.2)
        for x, y in near if count <= _MOST_MARKED else ():
            if line.square:
                pen.rect(line.colour, x - 4, y - 4, 8, 8, 1)
            else:
                pen.circle(line.colour, x, y, 4.5)
    return pen.finish()
