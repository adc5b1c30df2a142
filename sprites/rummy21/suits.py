"""The four pips."""

from math import cos, sin, tau

from sprites.engine.box import Point
from sprites.engine.pen import Pen, curve
from sprites.rummy21.colours import CARD_BLACK, CARD_RED


def suit_colour(suit: str) -> str:
    return CARD_RED if suit in "HD" else CARD_BLACK


def pip(pen: Pen, suit: str, x: float, y: float, r: float, upright: bool = True) -> None:
    """Draws a suit's sign. `r` is half of its height."""
    colour, way = suit_colour(suit), 1 if upright else -1

    def fill(points: list[Point]) -> None:
        pen.polygon(colour, [(x + across * r, y + down * r * way) for across, down in points])

    if suit == "H":
        fill(_heart())
    elif suit == "D":
        right = curve((0, -1), (0.3, -0.42), (0.78, 0), 4) + curve(
            (0.78, 0), (0.3, 0.42), (0, 1), 4
        )
        fill(right + [(-across, -down) for across, down in right])
    else:
        fill(curve((0, 0), (0.04, 0.8), (0.36, 1), 4) + curve((-0.36, 1), (-0.04, 0.8), (0, 0), 4))
    if suit == "S":
        fill([(across * 0.92, -down * 0.84 - 0.18) for across, down in _heart()])
    elif suit == "C":
        for across, down, size in ((0, -0.54, 44), (-0.5, 0.2, 44), (0.5, 0.2, 44), (0, 0, 24)):
            pen.circle(colour, x + across * r, y + down * r * way, r * size / 100)


def _heart() -> list[Point]:
    turns = (tau * step / 36 for step in range(36))
    return [
        (
            0.94 * sin(t) ** 3,
            -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 15 - 0.14,
        )
        for t in turns
    ]
