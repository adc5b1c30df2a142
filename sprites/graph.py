"""Lines that run from left to right, each between 0 and 1."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from sprites.art import Art, Size
from sprites.box import Box, Point
from sprites.canvas import Canvas
from sprites.pen import Pen

_MARGIN = 6
# Painted in strips, which keeps each one cheap. As a line grows, only its last strip changes.
_STRIP = 48
_MOST_POINTS, _MOST_MARKED = 240, 30


class Line(NamedTuple):
    values: tuple[float, ...]
    colour: str
    # Lines differ in their marks as well as in colour.
    square: bool = False
    # The steps that the graph has room for, if the line is still growing.
    room: int = 0

    @property
    def steps(self) -> int:
        return max(1, self.room, len(self.values) - 1)


class _Piece(NamedTuple):
    """The part of a line that is in one strip."""

    points: tuple[Point, ...]
    colour: str
    square: bool
    marked: bool


def point(box: Box, line: Line, index: int) -> Point:
    return box.at(index / line.steps, 1 - line.values[index])


def graph(canvas: Canvas, box: Box, lines: Sequence[Line], t: float = 1) -> None:
    strips = _strips(tuple(lines), box.w, box.h)
    for strip, art in enumerate(strips[: ceil(len(strips) * t)]):
        canvas.put(art, (box.x - _MARGIN + (strip + 0.5) * _STRIP + 0.5, box.centre[1]))


@lru_cache(maxsize=4)
def _strips(lines: tuple[Line, ...], w: float, h: float) -> list[Art]:
    strips = []
    for strip in range(ceil((w + 2 * _MARGIN) / _STRIP)):
        box = Box(_MARGIN - strip * _STRIP, _MARGIN, w, h)
        pieces = tuple(_piece(box, line) for line in lines)
        strips.append(Art(_paint_strip, _STRIP + 1, h + 2 * _MARGIN, (pieces,)))
    return strips


def _piece(box: Box, line: Line) -> _Piece:
    last, stride = len(line.values) - 1, ceil(line.steps / _MOST_POINTS)
    pitch = box.w / line.steps
    reach = _MARGIN + pitch * stride
    points = tuple(
        point(box, line, index)
        for index in (*range(0, last, stride), last)
        if -reach <= box.x + index * pitch <= _STRIP + 1 + reach
    )
    return _Piece(points, line.colour, line.square, line.steps < _MOST_MARKED)


def _paint_strip(size: Size, pieces: tuple[_Piece, ...]) -> pygame.Surface:
    pen = Pen(size, pieces[0].colour)
    for points, colour, square, marked in reversed(pieces):
        pen.line(colour, points, 3.2)
        for x, y in points if marked else ():
            if square:
                pen.rect(colour, x - 4, y - 4, 8, 8, 1)
            else:
                pen.circle(colour, x, y, 4.5)
    return pen.finish()
