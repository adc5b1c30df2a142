"""Icons for the teacher's tools. Each is drawn in a square of 100."""

from sprites.engine.pen import Pen, arc


def menu(pen: Pen, colour: str) -> None:
    for y in (20, 50, 80):
        pen.line(colour, [(14, y), (86, y)], 16)


def undo(pen: Pen, colour: str) -> None:
    pen.line(colour, [(20, 34), *arc(60, 60, 26, 26, -90, 90), (34, 86)], 15)
    pen.line(colour, [(36, 12), (13, 34), (36, 56)], 15)


def stopwatch(pen: Pen, colour: str) -> None:
    pen.rect(colour, 36, 2, 28, 14, 5)
    pen.circle(colour, 50, 58, 40)
    pen.line(pen.clear, [(50, 34), (50, 58), (67, 68)], 11)


def screen(pen: Pen, colour: str) -> None:
    pen.rect(colour, 4, 10, 92, 62, 9)
    pen.line(colour, [(30, 90), (50, 66), (70, 90)], 10)


def bell(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(12, 74), (24, 58), *arc(50, 38, 26, 28, 180, 360), (76, 58), (88, 74)], 4)
    pen.circle(colour, 50, 86, 11)


def flag(pen: Pen, colour: str) -> None:
    pen.line(colour, [(20, 10), (20, 92)], 12)
    pen.polygon(colour, [(20, 12), (88, 12), (70, 35), (88, 58), (20, 58)], 3)


def code(pen: Pen, colour: str) -> None:
    for x, y in ((6, 6), (54, 6), (6, 54)):
        pen.rect(colour, x, y, 40, 40, 6)
        pen.rect(pen.clear, x + 12, y + 12, 16, 16)
    for x, y in ((54, 54), (74, 74)):
        pen.rect(colour, x, y, 20, 20, 3)
