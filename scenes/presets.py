"""How each preset is offered: by age, with a sum that it might ask."""

from typing import NamedTuple

from game.pushpop.cards import Card, parse_card
from scenes.i18n import _


class Offer(NamedTuple):
    youngest: int | None
    oldest: int | None
    score: int
    card: Card


OFFERS = {
    "within20": Offer(6, 7, 8, parse_card("+5")),
    "within50": Offer(7, 8, 32, parse_card("-7")),
    "within100": Offer(8, 9, 12, parse_card("x3")),
    "within1000": Offer(9, 10, 120, parse_card("/4")),
    "classic": Offer(10, None, 500, parse_card("x4")),
    "tens": Offer(11, None, 720, parse_card("/9")),
    "party": Offer(None, None, 500, parse_card("x7")),
}


def preset_name(preset: str) -> str:
    youngest, oldest, _score, _card = OFFERS[preset]
    if youngest is None:
        return _("Party")
    words = _("Age {youngest}+") if oldest is None else _("Age {youngest}–{oldest}")
    return words.format(youngest=youngest, oldest=oldest)
