"""Round faces that say how a game felt, for a child who can't read. Each is an icon."""

from sprites.engine.pen import Pen, arc
from sprites.theme import INK


def _head(pen: Pen, colour: str) -> None:
    pen.circle(INK, 50, 50, 48)
    pen.circle(colour, 50, 50, 43)


def yawning(pen: Pen, colour: str) -> None:
    _head(pen, colour)
    for x in (32, 68):
        pen.line(INK, arc(x, 36, 10, 7, 10, 170), 6)
    pen.ellipse(INK, 50, 69, 11, 14)


def smiling(pen: Pen, colour: str) -> None:
    _head(pen, colour)
    for x in (34, 66):
        pen.circle(INK, x, 38, 7)
    pen.line(INK, arc(50, 54, 25, 22, 15, 165), 7)


def straining(pen: Pen, colour: str) -> None:
    _head(pen, colour)
    for side in (-1, 1):
        pen.line(INK, [(50 + side * 26, 32), (50 + side * 11, 41), (50 + side * 26, 50)], 6)
    pen.line(INK, arc(50, 80, 20, 16, 200, 340), 7)
