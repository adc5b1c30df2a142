"""Playing cards: faces, backs, and one turning over."""

import pygame

from game.rummy21.cards import Card
from sprites.engine.art import Art, Size
from sprites.engine.box import Point
from sprites.engine.canvas import Canvas
from sprites.engine.pen import Pen, arc, spikes
from sprites.rummy21.colours import GOLD, MADDER
from sprites.rummy21.courts import draw_court
from sprites.rummy21.flowers import draw_flower
from sprites.rummy21.suits import pip, suit_colour
from sprites.theme import PAPER, mix

SHAPE = 1.4
_EDGE = "#7D7468"
# Narrower cards show one big index and one pip, as their pips could not be counted.
_DETAILED_FROM = 52
_CORNERS = ((34, 30), (66, 30), (34, 110), (66, 110))
_SIX = (*_CORNERS, (34, 70), (66, 70))
_PIPS: dict[str, tuple[Point, ...]] = {
    "2": ((50, 30), (50, 110)),
    "3": ((50, 30), (50, 70), (50, 110)),
    "4": _CORNERS,
    "5": (*_CORNERS, (50, 70)),
    "6": _SIX,
    "7": (*_SIX, (50, 50)),
    "8": (*_SIX, (50, 50), (50, 90)),
    "9": (*_CORNERS, (34, 56), (66, 56), (34, 84), (66, 84), (50, 70)),
}


def card_art(card: Card | None, w: float) -> Art:
    """A playing card's face or, for None, its back."""
    w = round(w)
    if card is None:
        return Art(_paint_back, w, w * SHAPE)
    return Art(_paint_face if w >= _DETAILED_FROM else _paint_small, w, w * SHAPE, (card,))


def put_card(
    canvas: Canvas, card: Card | None, w: float, centre: Point, turned: float = 1, zoom: float = 1
) -> None:
    """Draws a card, as `turned` runs from 0, face down, to 1."""
    squeeze = 1 if card is None else abs(2 * turned - 1)
    canvas.put(card_art(card if turned > 0.5 else None, w), centre, zoom, squeeze=squeeze)


def _blank(size: Size) -> Pen:
    pen, rim = Pen(size, _EDGE, 100), max(1.2, 90 / size.w)
    pen.rect(_EDGE, 0, 0, 100, 140, 9)
    pen.rect(PAPER, rim, rim, 100 - 2 * rim, 140 - 2 * rim, 9 - rim)
    return pen


def _paint_small(size: Size, card: Card) -> pygame.Surface:
    pen = _blank(size)
    pen.text(suit_colour(card.suit), card.rank, 27, 33, 60, 46)
    if card.is_picture:
        pip(pen, card.suit, 26, 84, 18)
        crown = [(48, 126), (45, 98), (58, 110), (68, 92), (78, 110), (91, 98), (88, 126)]
        pen.polygon(GOLD, crown, 1)
    else:
        pip(pen, card.suit, 50, 97, 30)
    return pen.finish()


def _paint_face(size: Size, card: Card) -> pygame.Surface:
    pen = _blank(size)
    pen.text(suit_colour(card.suit), card.rank, 12, 16, 26, 17)
    pip(pen, card.suit, 12, 37, 6.5)
    if card.is_picture:
        draw_court(pen, card)
    elif card.is_ace:
        for x, y in arc(50, 70, 31, 31, 0, 360)[:-1:2]:
            pen.polygon(GOLD, spikes(x, y, 2.6, 1.2, 4))
        pip(pen, card.suit, 50, 70, 22)
    for x, y in _PIPS.get(card.rank, ()):
        pip(pen, card.suit, x, y, 9.8, upright=y <= 70)
    image = pen.finish()
    # A card reads the same from both ends: a court's whole half, or else just the corner.
    w, h = image.size
    part = (w, h // 2) if card.is_picture else (round(w * 0.22), round(h * 0.33))
    turned = pygame.transform.flip(image.subsurface((0, 0), part), True, True)
    place = turned.get_rect(bottomright=(w, h))
    image.fill((0, 0, 0, 0), place)
    image.blit(turned, place)
    return image


def _paint_back(size: Size) -> pygame.Surface:
    pen = _blank(size)
    pen.rect(MADDER, 7, 7, 86, 126, 5)
    pen.rect(GOLD, 11, 11, 78, 118, 3)
    pen.rect(MADDER, 13, 13, 74, 114, 2)
    thread = mix(MADDER, GOLD, 0.55)
    for row in range(11):
        for x in range(23 + row % 2 * 9, 80, 18):
            pen.polygon(thread, spikes(x, 22 + row * 9.6, 6, 3, 4))
    pen.circle(GOLD, 50, 70, 29)
    pen.circle(MADDER, 50, 70, 26.5)
    draw_flower(pen, 50, 70, 24)
    return pen.finish()
