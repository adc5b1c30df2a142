"""Small pictures for buttons. Each is drawn in a square of 100."""

from collections.abc import Callable

from sprites.engine.art import Art
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc, spikes

Icon = Callable[[Pen, str], None]


def icon_art(icon: Icon, size: float, colour: str) -> Art:
    return drawing(icon, round(size), round(size), colour, edge=colour)


def play(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(26, 16), (84, 50), (26, 84)], 7)


def pause(pen: Pen, colour: str) -> None:
    for x in (20, 57):
        pen.rect(colour, x, 10, 23, 80, 8)


def back(pen: Pen, colour: str) -> None:
    pen.line(colour, [(44, 20), (14, 50), (44, 80)], 15)
    pen.line(colour, [(16, 50), (86, 50)], 15)


def onward(pen: Pen, colour: str) -> None:
    pen.line(colour, [(56, 20), (86, 50), (56, 80)], 15)
    pen.line(colour, [(14, 50), (84, 50)], 15)


def upward(pen: Pen, colour: str) -> None:
    pen.line(colour, [(20, 44), (50, 14), (80, 44)], 15)
    pen.line(colour, [(50, 16), (50, 86)], 15)


def tick(pen: Pen, colour: str) -> None:
    pen.line(colour, [(14, 54), (39, 79), (86, 24)], 17)


def plus(pen: Pen, colour: str) -> None:
    minus(pen, colour)
    pen.line(colour, [(50, 16), (50, 84)], 17)


def minus(pen: Pen, colour: str) -> None:
    pen.line(colour, [(16, 50), (84, 50)], 17)


def again(pen: Pen, colour: str) -> None:
    pen.line(colour, arc(50, 54, 33, 33, 0, 290), 14)
    pen.polygon(colour, [(62, 6), (86, 36), (50, 42)], 3)


def question(pen: Pen, colour: str) -> None:
    pen.line(colour, [*arc(50, 31, 22, 21, 190, 420), (50, 57), (50, 63)], 15)
    pen.circle(colour, 50, 87, 10)


def cog(pen: Pen, colour: str) -> None:
    for tooth in arc(50, 50, 38, 38, 0, 360)[:-1:5]:
        pen.line(colour, [(50, 50), tooth], 19)
    pen.circle(colour, 50, 50, 34)
    pen.circle(pen.clear, 50, 50, 15)


def cards(pen: Pen, colour: str) -> None:
    pen.rect(colour, 8, 6, 52, 70, 10)
    pen.rect(pen.clear, 29, 17, 66, 83, 16)
    pen.rect(colour, 37, 25, 54, 72, 10)


def home(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(50, 12), (90, 50), (78, 50), (78, 86), (22, 86), (22, 50), (10, 50)], 4)
    pen.rect(pen.clear, 41, 60, 18, 32, 4)


def erase(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(8, 50), (34, 22), (92, 22), (92, 78), (34, 78)], 5)
    for top, bottom in ((47, 73), (73, 47)):
        pen.line(pen.clear, [(top, 37), (bottom, 63)], 10)


def bulb(pen: Pen, colour: str) -> None:
    pen.circle(colour, 50, 36, 31)
    pen.rect(colour, 35, 50, 30, 26, 6)
    pen.rect(colour, 37, 82, 26, 13, 6)
    pen.line(pen.clear, arc(50, 36, 18, 18, 190, 260), 7)


def jigsaw(pen: Pen, colour: str) -> None:
    pen.rect(colour, 8, 28, 66, 66, 9)
    pen.circle(colour, 41, 19, 14)
    pen.circle(colour, 83, 61, 14)
    pen.circle(pen.clear, 16, 61, 13)


def star(pen: Pen, colour: str) -> None:
    pen.polygon(colour, spikes(50, 54, 44, 20), 4)


def lock(pen: Pen, colour: str) -> None:
    pen.line(colour, [(31, 46), *arc(50, 30, 19, 19, 180, 360), (69, 46)], 12)
    pen.rect(colour, 16, 44, 68, 50, 10)


def people(pen: Pen, colour: str) -> None:
    for x in (27, 73):
        pen.circle(colour, x, 32, 16)
        pen.rect(colour, x - 21, 54, 42, 34, 15)


def downward(pen: Pen, colour: str) -> None:
    pen.line(colour, [(20, 56), (50, 86), (80, 56)], 15)
    pen.line(colour, [(50, 14), (50, 84)], 15)


def board(pen: Pen, colour: str) -> None:
    pen.rect(colour, 6, 12, 88, 60, 9)
    for foot in (28, 72):
        pen.line(colour, [(50, 60), (foot, 90)], 10)
    pen.line(pen.clear, [(36, 42), (64, 42)], 9)
    pen.line(pen.clear, [(50, 28), (50, 56)], 9)


def eye(pen: Pen, colour: str) -> None:
    pen.polygon(colour, arc(50, 72, 52, 50, 205, 335) + arc(50, 28, 52, 50, 25, 155))
    pen.circle(pen.clear, 50, 50, 20)
    pen.circle(colour, 50, 50, 11)


def dots(pen: Pen, colour: str) -> None:
    for x in (16, 50, 84):
        pen.circle(colour, x, 50, 12)


def balloon(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [*arc(50, 36, 32, 33, 140, 400), (59, 76), (41, 76)])
    pen.rect(colour, 38, 82, 24, 15, 4)


def cactus(pen: Pen, colour: str) -> None:
    pen.line(colour, [(50, 14), (50, 86)], 22)
    pen.line(colour, [(19, 34), (19, 54), (28, 62), (50, 62)], 15)
    pen.line(colour, [(81, 26), (81, 44), (72, 52), (50, 52)], 15)


def flag(pen: Pen, colour: str) -> None:
    """Marks the goal's number. A star beside a number always counts stars that were earned."""
    pen.line(colour, [(12, 10), (12, 92)], 12)
    pen.polygon(colour, [(12, 10), (80, 35), (12, 60)], 3)


def speaker(pen: Pen, colour: str) -> None:
    pen.polygon(colour, [(8, 38), (24, 38), (46, 18), (46, 82), (24, 62), (8, 62)], 4)
    for reach in (20, 40):
        pen.line(colour, arc(50, 50, reach, reach, -45, 45), 9)
