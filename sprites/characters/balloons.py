"""A score as a balloon, with its rider in a basket."""

from typing import NamedTuple

from game.progress.player import Balloon
from sprites.characters.faces import Head, Mood, blinking
from sprites.engine.ambient import Motion, bob
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.lettering import line_art, shortened, width
from sprites.engine.pen import Pen, arc, curve, heart, spikes
from sprites.engine.projection import SUM_SIZE
from sprites.engine.shapes import plate_art
from sprites.theme import HIGHLIGHT, INK, SMALLEST_TEXT, WHITE, WOOD, darker, lighter

# From the balloon's top to the basket's bottom, in radii.
RIG_HEIGHT = 3.5
_BASKET_DROP = 2.24


class Rider(NamedTuple):
    name: str
    head: Head
    colour: str
    pattern: Balloon = Balloon.PLAIN


def envelope(radius: float, colour: str, pattern: Balloon = Balloon.PLAIN) -> Art:
    """A balloon's skin. The art's centre is the centre of the round part."""
    w, h, deep = round(radius * 2.04, 1), round(radius * 2.4, 1), darker(colour, 0.16)
    return drawing(_draw_envelope, w, h, colour, deep, pattern, edge=deep, across=102)


def _outline(narrow: float) -> list[Point]:
    right = curve((51 + 35.4, 60 + 35.4), (74, 107), (63, 114))
    points = arc(51, 60, 50, 50, 135, 405) + right + [(102 - x, y) for x, y in reversed(right)]
    return [(51 + (x - 51) * narrow, y) for x, y in points]


def _draw_envelope(pen: Pen, colour: str, deep: str, pattern: Balloon) -> None:
    # Light ornaments keep clear of the middle, where the score is written in white.
    for index, narrow in enumerate((1, 0.86, 0.56, 0.2)):
        pen.polygon(colour if index % 2 else deep, _outline(narrow))
    spots = ((51, 22), (70, 29), (32, 29), (51, 99), (33, 91), (69, 91))
    for index, (x, y) in enumerate(spots):
        if pattern is Balloon.DOTS:
            pen.circle(lighter(colour), x, y, 5.5)
        elif pattern is Balloon.GOLD:
            pen.polygon(HIGHLIGHT, spikes(x, y, 7.5, 3.4))
        elif pattern is Balloon.HEART:
            pen.polygon(lighter(colour, 0.7), heart(x, y, 6.5))
        elif pattern is Balloon.STRIPES and index < 2:
            zigzag = [(23 + 7 * step, (28, 88)[index] + 6 * (step % 2)) for step in range(9)]
            pen.line(HIGHLIGHT, zigzag, 3.5)
    if pattern is Balloon.RAINBOW:
        for band, shade in enumerate(("#FF8A3D", HIGHLIGHT, "#3FD6A0", "#6CB8FF")):
            pen.line(shade, arc(51, 60, 47 - 4 * band, 47 - 4 * band, 218, 322), 4.2)
    if pattern is Balloon.PLAIN:
        pen.line(lighter(colour, 0.6), arc(51, 60, 40, 40, 208, 248), 6)
    pen.rect(HIGHLIGHT, 37, 111, 28, 7, 3)


def _draw_ropes(pen: Pen) -> None:
    for top, bottom in ((22, 4), (78, 96)):
        pen.line(INK, [(top, 2), (bottom, 100 * pen.size.h / pen.size.w - 2)], 2.6)


def _draw_basket(pen: Pen) -> None:
    w, h = pen.size.w, pen.size.h
    pen.rect(WOOD, w * 0.03, 0, w * 0.94, h, h * 0.32)
    pen.rect(darker(WOOD, 0.3), 0, 0, w, h * 0.16, h * 0.08)


def balloon(
    canvas: Canvas,
    rider: Rider,
    score: str,
    centre: Point,
    radius: float,
    swell: float = 1,
    room: float = 0,
) -> None:
    """Draws a score's balloon. On a projector, a long score spreads `room` wide on a banner."""
    canvas.put(envelope(radius, rider.colour, rider.pattern), centre, swell)
    if score:
        size = int(min(radius * 0.72, radius * 1.72 / width(score)))
        if room:
            size = max(SMALLEST_TEXT, int(min(SUM_SIZE, (room - 10) / width(score))))
            if (w := width(score) * size) > radius * 1.72:
                canvas.put(plate_art(w + 8, size + 2, rider.colour, 9, WHITE, 1), centre, swell)
        canvas.put(line_art(score, size, WHITE), centre, swell)


def basket(
    canvas: Canvas, rider: Rider, mood: Mood, centre: Point, radius: float, roped: bool = True
) -> None:
    """Draws the basket and its rider, under the balloon at `centre`."""
    x, y = centre
    if roped:
        canvas.put(
            drawing(_draw_ropes, radius * 1.3, radius * 1.2, edge=INK), (x, y + radius * 1.42)
        )
    hop = radius * 0.08 if mood is Mood.HAPPY else 0
    canvas.put(blinking(rider.head, radius * 0.98, mood), (x, y + radius * 1.57 - hop))
    size = max(SMALLEST_TEXT, round(radius * 0.3))
    name = shortened(rider.name, (radius * 2.1 - 6) / size)
    w, h = max(radius * 1.36, width(name) * size + 10), max(18, radius * 0.52)
    box = Box.around((x, y + radius * (_BASKET_DROP - 0.26) + h / 2), w, h)
    canvas.put(drawing(_draw_basket, round(w), round(h), edge=WOOD, across=None), box.centre)
    canvas.put(line_art(name, size, WHITE), box.at(0.5, 0.55))


def floating(index: int, radius: float) -> Motion:
    """A balloon's bobbing. Each `index` is out of step with the others."""
    return bob(radius * 0.06, phase=index / 3)
