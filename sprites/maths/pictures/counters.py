"""Counters, alone and in blocks."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box, Point
from sprites.engine.lettering import width
from sprites.engine.pen import Pen, arc
from sprites.theme import SMALLEST_TEXT, WHITE, darker, lighter

_FILL = 0.88


class Look(Enum):
    PLAIN = auto()
    ADDED = auto()
    TAKEN = auto()
    MISSING = auto()
    # Worth ten or more.
    SQUARE = auto()


class Counter(NamedTuple):
    colour: str
    look: Look = Look.PLAIN
    # Written on it where there is room to read it.
    worth: str = ""

    def art(self, pitch: float) -> Art:
        """A counter's art, sized for counters that stand `pitch` apart."""
        side = round(pitch * _FILL, 1)
        return Art(_paint_counter, side, side, (self,))


def _paint_counter(size: Size, counter: Counter) -> pygame.Surface:
    colour, look, worth = counter
    rim = darker(colour, 0.35)
    pen = Pen(size, colour, 100)
    if look is Look.MISSING:
        for start in range(0, 360, 45):
            pen.line(colour, arc(50, 50, 45, 45, start, start + 22), 7)
    elif look is Look.TAKEN:
        pen.circle(lighter(colour, 0.55), 50, 50, 50)
        pen.circle(lighter(colour, 0.88), 50, 50, 45)
        pen.line(colour, [(20, 80), (80, 20)], 11)
    elif look is Look.SQUARE:
        pen.rect(rim, 0, 0, 100, 100, 22)
        pen.rect(colour, 3, 3, 94, 87, 19)
        if worth and size.w * min(0.5, 0.86 / width(worth)) >= SMALLEST_TEXT:
            pen.text(WHITE, worth, 50, 46, 50, 86)
        else:
            pen.line(lighter(colour, 0.55), [(20, 42), (20, 20), (42, 20)], 9)
    else:
        pen.circle(rim, 50, 50, 50)
        pen.circle(colour, 50, 47, 44)
        if look is Look.ADDED:
            pen.line(WHITE, [(30, 47), (70, 47)], 11)
            pen.line(WHITE, [(50, 27), (50, 67)], 11)
        else:
            pen.line(lighter(colour, 0.55), arc(50, 47, 30, 30, 195, 255), 9)
    return pen.finish()


def spots(centre: Point, count: int, across: int, pitch: float) -> list[Point]:
    """The centres of a block of counters, in reading order."""
    block = Box.around(centre, across * pitch, ceil(count / across) * pitch)
    return [cell.centre for cell in block.grid(count, across)]


def block(counter: Counter, count: int, across: int, pitch: float) -> Art:
    down = ceil(count / across)
    return Art(_paint_block, across * pitch, down * pitch, (counter, count, across, pitch))


def _paint_block(
    size: Size, counter: Counter, count: int, across: int, pitch: float
) -> pygame.Surface:
    image = pygame.Surface(size.pixels, pygame.SRCALPHA)
    one = counter.art(pitch).paint(size.scale)
    for x, y in spots((size.w / 2, size.h / 2), count, across, pitch):
        image.blit(one, one.get_rect(center=(round(x * size.scale), round(y * size.scale))))
    return image


def packing(count: int, w: float, h: float, widest: float) -> tuple[int, float]:
    """How many across, and how far apart, for the biggest counters. Full rows are preferred."""

    def pitch(across: int) -> float:
        return min(w / across, h / ceil(count / across), widest)

    def merit(across: int) -> tuple[float, float]:
        return pitch(across) * (1 if count % across else 1.1), -abs(across**2 - count * w / h)

    across = max(range(1, count + 1), key=merit)
    return across, pitch(across)
