"""Small flourishes. Each is a function of its progress `t`, and shows nothing at 0 and at 1."""

from math import cos, sin, tau

from sprites.engine.ambient import bob
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.group import moving
from sprites.engine.pen import Pen, spikes
from sprites.engine.shapes import plate_art, star
from sprites.engine.svg import svg
from sprites.engine.tween import ease_out, overshoot, part
from sprites.engine.ui import Ui
from sprites.theme import FESTIVE, HIGHLIGHT, INK, PLAYER

# Multiples of these, modulo 1, spread evenly without a pattern.
_GOLDEN, _SILVER = 0.618034, 0.414214


def _around(centre: Point, turn: float, reach: float) -> Point:
    return centre[0] + reach * cos(tau * turn), centre[1] + reach * sin(tau * turn)


def sparkles(canvas: Canvas, centre: Point, reach: float, t: float, count: int) -> None:
    if 0 < t < 1:
        for index in range(count):
            place = _around(
                centre,
                (index + 0.3) / count,
                reach * (0.5 + 0.5 * ease_out(t)) * (1 - index % 2 * 0.25),
            )
            canvas.put(star(26 if index % 2 else 18), place, part(t, 0, 0.1) - part(t, 0.6, 1))


def _scrap(colour: str) -> Art:
    return plate_art(12, 7, colour, 2)


def confetti(canvas: Canvas, box: Box, t: float, count: int = 36) -> None:
    for index in range(count):
        start = index * _SILVER % 1 * 0.4
        fall = part(t, start, start + 0.6)
        if 0 < fall < 1:
            x, y = box.at(index * _GOLDEN % 1, fall)
            scrap = _scrap(FESTIVE[index % len(FESTIVE)])
            canvas.put(scrap, (x + 12 * sin(fall * 7 + index), y), angle=45 * (index + fall * 10))


def burst(canvas: Canvas, centre: Point, radius: float, colour: str, word: str, t: float) -> None:
    """A balloon's pop."""
    if 0 < t < 1:
        for index in range(14):
            x, y = _around(
                centre, index * _GOLDEN, radius * (0.7 + (1 + index % 3 * 0.4) * ease_out(t))
            )
            place = x, y + radius * 1.6 * t * t
            canvas.put(_scrap(colour), place, 1 - part(t, 0.7, 1), angle=45 * (index + t * 9))
        zoom = overshoot(part(t, 0, 0.15)) * (1 - part(t, 0.88, 1))
        canvas.put(drawing(_draw_bang, radius * 2.2, radius * 2.2, word, edge=PLAYER), centre, zoom)


def _draw_bang(pen: Pen, word: str) -> None:
    pen.polygon(PLAYER, spikes(50, 50, 50, 36, 11))
    pen.polygon(HIGHLIGHT, spikes(50, 50, 44, 32, 11))
    pen.text(INK, word, 50, 49, 28, 60)


def pointing_hand(height: float = 52) -> Art:
    """A white glove that points up. Its pivot is the tip of its finger."""
    return svg("ui/pointing_hand", height / 66)


def pointer(ui: Ui, target: Box) -> None:
    """A hand that shows what to tap."""
    x, y = min(target.right - 16, ui.box.w - 44), min(target.bottom - 12, ui.box.h - 46)
    ui.put(moving(pointing_hand(), bob(5, 1.05)), (x, y), angle=-28)
