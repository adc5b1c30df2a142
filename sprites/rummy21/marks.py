"""Icons of Rummy 21, each in a square of 100."""

from sprites.engine.pen import Pen


def take(pen: Pen, colour: str) -> None:
    pen.rect(colour, 16, 3, 68, 94, 12)
    pen.line(pen.clear, [(33, 50), (67, 50)], 13)
    pen.line(pen.clear, [(50, 33), (50, 67)], 13)


def palm(pen: Pen, colour: str) -> None:
    for x, top in ((34, 18), (50, 10), (66, 15), (81, 29)):
        pen.line(colour, [(x, top), (x - 1, 62)], 12)
    pen.line(colour, [(11, 54), (34, 81)], 14)
    pen.rect(colour, 27, 52, 59, 45, 20)


def cross(pen: Pen, colour: str) -> None:
    pen.line(colour, [(20, 20), (80, 80)], 17)
    pen.line(colour, [(80, 20), (20, 80)], 17)


def bars(pen: Pen, colour: str) -> None:
    for x, top in ((6, 42), (37, 10), (68, 60)):
        pen.rect(colour, x, top, 26, 92 - top, 6)


def island(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(6, 86), (36, 30), (50, 30), (66, 62), (74, 54), (94, 86)], 4)
    pen.circle(colour, 78, 22, 13)
