"""Icons for watching a game, and for looking back at one."""

from sprites.engine.pen import Pen


def faster(pen: Pen, colour: str) -> None:
    for x in (10, 54):
        pen.polygon(colour, [(x, 22), (x + 38, 50), (x, 78)], 5)


def slower(pen: Pen, colour: str) -> None:
    for x in (90, 46):
        pen.polygon(colour, [(x, 22), (x - 38, 50), (x, 78)], 5)


def step(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(18, 20), (60, 50), (18, 80)], 6)
    pen.rect(colour, 70, 14, 17, 72, 6)


def magnifier(pen: Pen, colour: str) -> None:
    pen.line(colour, [(58, 58), (86, 86)], 18)
    pen.circle(colour, 41, 41, 35)
    pen.circle(pen.clear, 41, 41, 22)
