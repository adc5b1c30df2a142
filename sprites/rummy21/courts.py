"""The upper half of each court figure, in a card's grid of 100 by 140."""

from game.rummy21.cards import Card
from sprites.engine.pen import Pen, arc, curve, spikes
from sprites.rummy21.colours import CARD_BLACK, CARD_RED, GOLD
from sprites.rummy21.flowers import draw_flower
from sprites.rummy21.suits import pip, suit_colour
from sprites.theme import PAPER, darker, lighter

_SKIN = "#E5AC78"
_DEEP_GOLD = "#A8700F"
# Each suit's robe, and its sash.
_DRESS = {
    "S": ("#27408F", CARD_RED),
    "H": (CARD_RED, "#27408F"),
    "D": ("#D9571C", "#17703F"),
    "C": ("#17703F", "#7433C9"),
}
_SIDES = (-1, 1)


def draw_court(pen: Pen, card: Card) -> None:
    robe, sash = _DRESS[card.suit]
    pen.rect(suit_colour(card.suit), 21, 9, 58, 70, 3)
    pen.rect(lighter(GOLD, 0.8), 22, 10, 56, 70, 2)
    pip(pen, card.suit, 28, 17, 4.6)
    if card.rank == "Q":
        pen.rect(CARD_BLACK, 37, 26, 26, 30, 11)
    _body(pen, robe, sash)
    pen.ellipse(CARD_BLACK, 50, 34, 11.5, 10.5)
    for side in _SIDES:
        pen.circle(_SKIN, 50 + side * 10, 39, 2.3)
    pen.ellipse(_SKIN, 50, 39, 9.5, 10.5)
    _features(pen)
    {"J": _jack, "Q": _queen, "K": _king}[card.rank](pen, robe, sash)


def _body(pen: Pen, robe: str, sash: str) -> None:
    shoulders = curve((23, 72), (23, 53), (44, 51)) + curve((56, 51), (77, 53), (77, 72))
    pen.polygon(darker(robe, 0.5), shoulders, 0.6)
    pen.polygon(robe, shoulders)
    pen.polygon(sash, [(40, 53), (60, 53), (62, 72), (38, 72)])
    for side in _SIDES:
        pen.line(GOLD, [(50 + side * 10.5, 54), (50 + side * 12, 72)], 1.8)
        for across, y in ((18, 60), (22, 66), (16.5, 66)):
            pen.polygon(GOLD, spikes(50 + side * across, y, 2.4, 1.1, 4))
    for colour, reach in ((_DEEP_GOLD, 13), (GOLD, 12), (robe, 8.4), (GOLD, 7), (_SKIN, 4.5)):
        pen.polygon(colour, arc(50, 51, reach, reach * 0.95, 0, 180))
    pen.rect(_SKIN, 46, 45, 8, 7)
    for jewel in arc(50, 51, 10.2, 9.7, 18, 162)[::2]:
        pen.circle(CARD_RED, *jewel, 0.8)
    pen.rect(GOLD, 23, 68.4, 54, 4)
    pen.polygon(PAPER, spikes(50, 70, 4.5, 4.5, 2))


def _features(pen: Pen) -> None:
    for side in _SIDES:
        x = 50 + side * 4.2
        pen.ellipse(PAPER, x, 38.4, 2.4, 1.4)
        pen.circle(CARD_BLACK, x, 38.4, 1.25)
        pen.line(CARD_BLACK, arc(x, 36.6, 2.6, 1.3, 200, 340), 0.8)
    pen.line(darker(_SKIN), [(50, 39.5), (49.2, 42.3), (50.6, 42.5)], 0.7)
    pen.line("#A3202F", arc(50, 44, 3, 1.9, 30, 150), 1.2)


def _jack(pen: Pen, robe: str, sash: str) -> None:
    """In an udeng, the folded headcloth, with a bamboo flute."""
    pen.polygon(darker(robe), [(42, 28), (55, 14), (60, 28)], 0.8)
    pen.polygon(
        robe, [(38.5, 34), (38, 26), (47, 20), (52, 26), (62, 25), (61.5, 34), (50, 32)], 0.8
    )
    pen.line(GOLD, curve((38.5, 33), (50, 29), (61.5, 33)), 1.6)
    pen.circle(GOLD, 50, 28, 2.2)
    pen.line(_DEEP_GOLD, [(69, 62), (73, 27)], 3.2)
    for hole in range(4):
        pen.circle(PAPER, 72.4 - hole * 0.57, 32 + hole * 5, 0.8)
    pen.circle(_SKIN, 69.6, 57, 3.2)


def _queen(pen: Pen, robe: str, sash: str) -> None:
    """In a fan of golden flowers, with a frangipani in her hand."""
    for x, y in arc(50, 31, 13, 15, 190, 350)[::2]:
        pen.line(_DEEP_GOLD, [(50 + (x - 50) * 0.6, 30), (x, y)], 1.2)
        pen.polygon(_DEEP_GOLD, spikes(x, y, 3.4, 2, 4))
        pen.circle(GOLD, x, y, 1.8)
    band = [(39, 34), (40, 27), (45, 27), (50, 20), (55, 27), (60, 27), (61, 34), (50, 31)]
    pen.polygon(_DEEP_GOLD, band, 0.6)
    pen.polygon(GOLD, band)
    pen.circle(robe, 50, 27, 2)
    for side in _SIDES:
        pen.circle(GOLD, 50 + side * 10.4, 43, 2)
    pen.line("#17703F", [(69, 60), (71, 44)], 1.4)
    draw_flower(pen, 71, 42, 6.4)
    pen.circle(_SKIN, 69.4, 57, 3)


def _king(pen: Pen, robe: str, sash: str) -> None:
    pen.polygon(CARD_BLACK, [(46.5, 48), (53.5, 48), (50, 54)], 0.6)
    for side in _SIDES:
        pen.line(CARD_BLACK, curve((50, 43), (50 + side * 5, 45.5), (50 + side * 7.5, 42)), 1.6)
    pen.polygon(robe, arc(50, 28, 10, 10, 180, 360))
    crown = [(39, 33), (36, 19), (44, 25), (50, 15), (56, 25), (64, 19), (61, 33)]
    pen.polygon(_DEEP_GOLD, crown, 0.7)
    pen.polygon(GOLD, crown)
    for x, y in crown[1::2]:
        pen.circle(_DEEP_GOLD, x, y, 1.7)
    for x in (44, 50, 56):
        pen.circle(sash, x, 29.5, 1.7)
    pen.line(_DEEP_GOLD, [(70, 62), (72, 32)], 2)
    pen.polygon(_DEEP_GOLD, spikes(72, 30, 5.5, 2.6, 4))
    pen.circle(GOLD, 72, 30, 2.4)
    pen.circle(_SKIN, 70.3, 57, 3.2)
