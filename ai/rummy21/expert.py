"""The bot that works out its chance to win, from nothing but its view."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from math import prod
from random import Random
from typing import NamedTuple

from ai.rummy21.outlook import PLAIN, Outlook, outlook, strength
from ai.rummy21.simple import paper_level
from game.rummy21.cards import DECK, LIMIT, best_total, low_total
from game.rummy21.state import NGERTU_CARDS, STAND_FROM
from game.rummy21.view import View

# It is never told who it plays. Each kind of table, by its share of bold players, and how likely it
# is taken to be at first. The plain table weighs most, as there a wrong guess costs the most lead.
_TABLES = ((0.01, 4), (0.5, 1), (0.99, 1))
_IN_THE_PACK = Counter(card.value for card in DECK)


class Chances(NamedTuple):
    """The chances to win, alone or shared, by standing and by drawing."""

    standing: float
    drawing: float


class Expert:
    def __init__(self, rng: Random) -> None:
        pass

    def draw(self, view: View) -> bool:
        standing, drawing = chances(view)
        return drawing > standing


def chances(view: View) -> Chances:
    """Works out both chances, given that it chooses the better way at each later turn."""
    wins_with = _chance_against_the_table(view)
    held, unseen = [card.value for card in view.hand], len(DECK) - len(view.hand)
    shares = [
        (value, (count - held.count(value)) / unseen) for value, count in _IN_THE_PACK.items()
    ]

    def drawing(cards: int, low: int, has_ace: bool) -> float:
        return sum(
            share * holding(cards + 1, low + value, has_ace or value == 1)
            for value, share in shares
            if low + value <= LIMIT
        )

    @cache
    def holding(cards: int, low: int, has_ace: bool) -> float:
        total = best_total(low, has_ace)
        if cards == NGERTU_CARDS:
            return wins_with(strength(cards, total))
        return max(wins_with(total) if total >= STAND_FROM else 0, drawing(cards, low, has_ace))

    return Chances(wins_with(view.total), drawing(len(held), low_total(view.hand), 1 in held))


def _chance_against_the_table(view: View) -> Callable[[int], float]:
    """The chance that nobody beats a strength. Counts, stands and busts hint at who is bold."""
    level = paper_level(view.bust)
    others: list[tuple[Outlook, Outlook]] = [
        (outlook(PLAIN, PLAIN, *shown), outlook(2, level, *shown))
        for seat, shown in enumerate(zip(view.counts, view.standing, view.bust, strict=True))
        if seat != view.seat
    ]

    def weight(beaten_by: int) -> float:
        pairs = [
            (plain.likelihood * plain.at_most[beaten_by], bold.likelihood * bold.at_most[beaten_by])
            for plain, bold in others
        ]
        return sum(odds * prod([a + (b - a) * share for a, b in pairs]) for share, odds in _TABLES)

    whole = weight(-1)
    return cache(lambda own: weight(own) / whole)
