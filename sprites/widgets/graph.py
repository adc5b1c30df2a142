"""Lines that run from left to right, each between 0 and 1."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.group import Placed, group
from sprites.engine.pen import Pen, spikes
from sprites.theme import INK, PAPER, lighter

_MARGIN = 6
# Painted in strips, which keeps each one cheap. As a line grows, only its last strip changes.
_STRIP = 48
_MOST_POINTS, _MARKS_APART = 240, 12


class Line(NamedTuple):
    values: tuple[float, ...]
    colour: str
    # Lines differ in their marks as well as in colour: a dot, a square, a ring or a diamond.
    mark: int = 0
    # The steps that the graph has room for, if the line is still growing.
    room: int = 0

    @property
    def steps(self) -> int:
        return max(1, self.room, len(self.values) - 1)


class _Piece(NamedTuple):
    """The part of a line that is in one strip."""

    points: tuple[Point, ...]
    colour: str
    mark: int
    marked: tuple[Point, ...]


def point(box: Box, line: Line, index: int) -> Point:
    return box.at(index / line.steps, 1 - line.values[index])


def graph(canvas: Canvas, box: Box, lines: Sequence[Line], t: float = 1) -> None:
    strips = _strips(tuple(lines), box.w, box.h)
    canvas.put(group(strips[: ceil(len(strips) * t)]), (box.x - _MARGIN, box.centre[1]))


@lru_cache(maxsize=4)
def _strips(lines: tuple[Line, ...], w: float, h: float) -> list[Placed]:
    strips = []
    for strip in range(ceil((w + 2 * _MARGIN) / _STRIP)):
        box = Box(_MARGIN - strip * _STRIP, _MARGIN, w, h)
        pieces = tuple(_piece(box, line) for line in lines)
        size = _STRIP + 1, h + 2 * _MARGIN
        art = drawing(_draw_strip, *size, pieces, edge=lines[0].colour, across=None)
        strips.append(Placed(art, (strip + 0.5) * _STRIP + 0.5))
    return strips


def _piece(box: Box, line: Line) -> _Piece:
    last, stride = len(line.values) - 1, ceil(line.steps / _MOST_POINTS)
    pitch = box.w / line.steps
    reach = _MARGIN + pitch * stride
    indices = [
        index
        for index in (*range(0, last, stride), last)
        if -reach <= box.x + index * pitch <= _STRIP + 1 + reach
    ]
    # A long line has a mark only now and then.
    every = stride * ceil(_MARKS_APART / (pitch * stride))
    marked = tuple(point(box, line, index) for index in indices if not index % every)
    return _Piece(tuple(point(box, line, each) for each in indices), line.colour, line.mark, marked)


def _draw_strip(pen: Pen, pieces: tuple[_Piece, ...]) -> None:
    for piece in pieces:
        pen.line(lighter(piece.colour, 0.78), [(x, y + 3) for x, y in piece.points], 4)
    for points, colour, mark, marked in reversed(pieces):
        pen.line(colour, points, 4)
        for x, y in marked:
            _draw_mark(pen, mark, colour, x, y)


def key(line: Line) -> Art:
    """The line's mark, to put beside its owner."""
    side, mark = 2 * _MARGIN, (line.mark, line.colour, _MARGIN, _MARGIN)
    return drawing(_draw_mark, side, side, *mark, edge=line.colour, across=None)


def _draw_mark(pen: Pen, mark: int, colour: str, x: float, y: float) -> None:
    if mark == 1:
        pen.rect(colour, x - 4.5, y - 4.5, 9, 9, 2)
    elif mark == 3:
        pen.polygon(colour, spikes(x, y, 6, 6, 2))
        pen.polygon(PAPER, spikes(x, y, 3, 3, 2))
    else:
        pen.circle(colour, x, y, 5.2)
        if mark == 2:
            pen.circle(PAPER, x, y, 2.5)


def dashes(w: float) -> Art:
    return Art(_paint_dashes, w, 2)


def _paint_dashes(size: Size) -> pygame.Surface:
    image = pygame.Surface(size.pixels, pygame.SRCALPHA)
    for x in range(4, round(size.w), 16):
        image.fill(INK + "80", (x * size.scale, 0, 8 * size.scale, image.height))
    return image
