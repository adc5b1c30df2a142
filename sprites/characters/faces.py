"""How a face shows its mood."""

from collections.abc import Callable
from enum import Enum, auto

from sprites.engine.ambient import Channel, Shape, Wave
from sprites.engine.art import Art
from sprites.engine.drawing import drawing
from sprites.engine.group import Picture, Placed, group, moving
from sprites.engine.pen import Pen, arc
from sprites.theme import INK, WHITE, darker, mix

PINK = "#FF8FA3"
SIDES = (-1, 1)
_BLINK = (Wave(Channel.APPEAR, Shape.ON, 1, 3.1, 0.5, 0.045),)


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    HAPPY = auto()
    WORRIED = auto()
    SURPRISED = auto()
    THINKING = auto()


# Draws a head in a square of 100.
Head = Callable[[Pen, Mood], None]


def blinking(head: Head, size: float, mood: Mood) -> Picture:
    """A portrait that blinks now and then, if it is calm."""
    if mood is not Mood.CALM:
        return portrait(head, size, mood)
    shut = moving(portrait(head, size, Mood.BLINKING), _BLINK)
    return group([Placed(portrait(head, size)), Placed(shut)])


def portrait(head: Head, size: float, mood: Mood = Mood.CALM) -> Art:
    return drawing(head, round(size, 1), round(size, 1), mood, edge="#6B6480")


def draw_eyes(pen: Pen, mood: Mood, y: float = 58, apart: float = 14, colour: str = INK) -> None:
    for side in SIDES:
        x = 50 + side * apart
        if mood is Mood.HAPPY:
            pen.line(colour, arc(x, y + 2, 5.5, 6, 190, 350), 3.6)
        elif mood is Mood.BLINKING:
            pen.line(colour, arc(x, y - 1, 5.5, 3, 10, 170), 3.2)
        else:
            radius = 6.4 if mood is Mood.SURPRISED else 5.2
            dx, dy = (2.5, -2.5) if mood is Mood.THINKING else (0, 0)
            pen.circle(colour, x + dx, y + dy, radius)
            pen.circle(WHITE, x + dx + 1.6, y + dy - 1.8, radius / 3)
        if mood is Mood.WORRIED:
            pen.line(colour, [(x - side * 4, y - 12), (x + side * 6, y - 8.5)], 2.6)


def draw_mouth(pen: Pen, mood: Mood, y: float = 73, colour: str = INK) -> None:
    if mood is Mood.HAPPY:
        pen.polygon(colour, arc(50, y - 2, 11, 12, 0, 180), 1)
        pen.ellipse(PINK, 50, y + 6, 6, 3.4)
    elif mood is Mood.SURPRISED:
        pen.ellipse(colour, 50, y + 3, 5, 6.5)
    elif mood is Mood.WORRIED:
        pen.line(colour, arc(50, y + 7, 7, 5, 205, 335), 3.2)
    elif mood is Mood.THINKING:
        pen.line(colour, [(46, y + 4), (57, y + 2)], 3.2)
    else:
        pen.line(colour, arc(50, y - 2, 9, 7, 25, 155), 3.2)


def draw_features(pen: Pen, mood: Mood, skin: str) -> None:
    for side in SIDES:
        pen.ellipse(mix(skin, "#FF5C7A", 0.35), 50 + side * 23, 70, 6, 4)
    draw_eyes(pen, mood)
    draw_mouth(pen, mood)


def draw_beak(pen: Pen, mood: Mood, y: float, colour: str) -> None:
    if mood in (Mood.HAPPY, Mood.SURPRISED):
        pen.polygon(darker(colour, 0.45), [(44, y + 2), (56, y + 2), (50, y + 15)], 2)
    pen.polygon(colour, [(42, y), (50, y - 3), (58, y), (50, y + 7)], 1.6)
