"""Icons for managing players and files. Each is drawn in a square of 100."""

from sprites.engine.pen import Pen


def sheet(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(22, 10), (58, 10), (80, 32), (80, 90), (22, 90)], 5)
    for y in (44, 58, 72):
        pen.line(pen.clear, [(35, y), (67, y)], 7)


def _tray(pen: Pen, colour: str, tail: float, tip: float) -> None:
    pen.line(colour, [(12, 62), (12, 88), (88, 88), (88, 62)], 12)
    pen.line(colour, [(50, tail), (50, tip)], 13)
    barb = tip + (tail - tip) * 0.4
    pen.line(colour, [(29, barb), (50, tip), (71, barb)], 13)


def bring_in(pen: Pen, colour: str) -> None:
    _tray(pen, colour, 10, 64)


def send_out(pen: Pen, colour: str) -> None:
    _tray(pen, colour, 64, 10)


def pencil(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(10, 90), (16, 64), (70, 10), (90, 30), (36, 84)], 3)
    pen.line(pen.clear, [(54, 16), (84, 46)], 6)


def dustbin(pen: Pen, colour: str) -> None:
    pen.line(colour, [(16, 22), (84, 22)], 11)
    pen.rect(colour, 37, 6, 26, 14, 5)
    pen.polygon(colour, [(25, 38), (75, 38), (70, 90), (30, 90)], 4)
    for x in (42, 58):
        pen.line(pen.clear, [(x, 48), (x, 78)], 7)


def link(pen: Pen, colour: str) -> None:
    """Three joined dots, the usual mark for passing something on."""
    dots = [(76, 20), (24, 50), (76, 80)]
    pen.line(colour, dots, 9)
    for x, y in dots:
        pen.circle(colour, x, y, 17)
