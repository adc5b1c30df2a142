"""The picture of a size of puzzle: some of its cards, under a sky of its own colour."""

from typing import NamedTuple

from game.maths.cards import Card, parse_card
from game.maths.sums import Sum
from scenes.engine.notation import card_art
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.ui import Ui

_CARD_SHAPE = 1.4
_TILT = 11


class Size(NamedTuple):
    example: Sum
    cards: tuple[Card, ...]
    sky: str


def _size(score: int, cards: str, sky: str) -> Size:
    hand = tuple(map(parse_card, cards.split()))
    return Size(Sum(score, hand[-1]), hand, sky)


# One for each of the catalog's tiers.
SIZES = (
    _size(12, "-3 +5", "#8FD3FF"),
    _size(43, "+9 -8", "#7FE0D0"),
    _size(24, "+4 -2 x3", "#FFB98A"),
    _size(72, "+7 x2 /4", "#A5E38B"),
    _size(85, "-9 /3 x5", "#C9B4FF"),
    _size(640, "+8 x4 /5", "#FFB3D1"),
)


def draw_size(ui: Ui, box: Box, size: Size) -> None:
    plate(ui, box, size.sky, 12)
    cloud = svg("puzzles/cloud", round(min(box.w / 260, box.h / 110), 2))
    ui.put(cloud, box.at(0.17, 0.3))
    ui.put(cloud, box.at(0.84, 0.76), 0.85)
    w = round(min(box.h * 0.84 / _CARD_SHAPE, box.w / 3.3))
    for index, card in enumerate(size.cards):
        turn = index - (len(size.cards) - 1) / 2
        x, y = box.centre[0] + turn * w * 0.98, box.centre[1] + (turn * turn - 0.4) * w * 0.07
        ui.put(card_art(card, w), (x, y), angle=turn * _TILT)
