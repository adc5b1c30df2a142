"""Playing cards: faces, backs, and one turning over. Each is drawn 100 wide, about its centre."""

from functools import lru_cache

from game.rummy21.cards import Card
from sprites.engine.box import Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, Placed, group, sized
from sprites.engine.lettering import line_art
from sprites.engine.svg import svg
from sprites.rummy21.colours import CARD_RED
from sprites.theme import INK

SHAPE = 1.4
# Narrower cards show one big index and one pip, as their pips could not be counted.
DETAILED_FROM = 52
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
# The robe and the sash in the courts' files, and what each suit wears in their place.
_DRAWN_DRESS = "#27408F", "#D6334A"
_DRESS = {
    "S": _DRAWN_DRESS,
    "H": ("#D6334A", "#27408F"),
    "D": ("#E8692B", "#14896E"),
    "C": ("#14896E", "#7433C9"),
}
_CORNERS = ((-13, -36), (13, -36), (-13, 36), (13, 36))
_SIX = (*_CORNERS, (-13, 0), (13, 0))
_PIPS: dict[str, tuple[Point, ...]] = {
    "2": ((0, -30), (0, 30)),
    "3": ((0, -36), (0, 0), (0, 36)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -18)),
    "8": (*_SIX, (0, -18), (0, 18)),
    "9": (*_CORNERS, (-13, -13), (13, -13), (-13, 13), (13, 13), (0, 0)),
}


@lru_cache(maxsize=256)
def card_art(card: Card | None, w: int) -> Picture:
    """A playing card's face or, for None, its back."""
    if card is None:
        return svg("rummy21/card_back", w / 100)
    marks = _detailed(card) if w >= DETAILED_FROM else _small(card)
    return sized(group([Placed(svg("rummy21/card")), *marks]), w / 100)


def put_card(
    canvas: Canvas,
    card: Card | None,
    w: int,
    centre: Point,
    turned: float = 1,
    zoom: float = 1,
    angle: float = 0,
) -> None:
    """Draws a card, as `turned` runs from 0, face down, to 1."""
    squeeze = 1 if card is None else abs(2 * turned - 1)
    canvas.put(card_art(card if turned > 0.5 else None, w), centre, zoom, 1, squeeze, angle)


def _pip(card: Card, height: float) -> Picture:
    return svg(f"rummy21/pip_{_SUITS[card.suit]}", height / 40)


def _rank(card: Card, size: float) -> Picture:
    return line_art(card.rank, size, CARD_RED if card.suit in "HD" else INK)


def _small(card: Card) -> list[Placed]:
    rank = Placed(_rank(card, 62), -23, -37)
    if card.is_picture:
        return [rank, Placed(_pip(card, 36), -25, 16), Placed(svg("rummy21/crown"), 17, 42)]
    return [rank, Placed(_pip(card, 58), 0, 29)]


def _detailed(card: Card) -> list[Placed]:
    corner = group([Placed(_rank(card, 31), -36, -53), Placed(_pip(card, 14), -37, -29)])
    if card.is_picture:
        dress = tuple(zip(_DRAWN_DRESS, _DRESS[card.suit], strict=True))
        court = svg(f"rummy21/court_{_COURTS[card.rank]}", 1.1, dress)
        return [Placed(court, 6, 3), Placed(corner)]
    marks = [Placed(corner), Placed(corner, angle=180)]
    if card.is_ace:
        return [*marks, Placed(svg("rummy21/wreath", 0.9)), Placed(_pip(card, 42))]
    pip = _pip(card, 28 if card.rank in "23" else 22 if card.rank in "456" else 19)
    return marks + [Placed(pip, x, y, angle=180 * (y > 0)) for x, y in _PIPS[card.rank]]
