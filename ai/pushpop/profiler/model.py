"""How likely a player is to throw each card: a conditional logit.

Each situation weighs every trait, and a card's appeal is the sum over the situations that hold,
plus the player's liking for that very card.
"""

from array import array
from collections.abc import Iterable, Sequence
from math import copysign, exp
from operator import add
from typing import NamedTuple

from ai.pushpop.profiler.situations import cues, situations
from ai.pushpop.profiler.traits import Traits, card_traits, place_traits
from game.maths.cards import Card
from game.progress.habits import CARDS, TRAITS, Cue, Situation
from game.pushpop.view import View

_ROWS: dict[Situation | Cue, int] = {when: row for row, when in enumerate([*Situation, *Cue])}
_STEPS_PER_NAT = 20
# Habits are few and strong. So a weight learns faster the larger it is, up to `_GROWN` nats: real
# habits take off, and the thousand weights that mean nothing stay near zero.
_GROWTH, _GROWN = 56, 2.0
# How fast a weight of zero learns. A habit that holds everywhere is the commonest kind, and a
# single card is seldom in the hand.
_START, _ALWAYS_START, _CARD_START = 1, 2, 14
# What each game takes off every weight, so that flukes fade.
_SHRINK = 0.015


class Choice(NamedTuple):
    """A throw as a model sees it."""

    rows: list[int]
    traits: list[Traits]
    thrown: int


def choice_of(view: View, thrown: Card) -> Choice:
    traits = map(add, card_traits(view.hand, view), place_traits(len(view.hand)))
    return Choice(_rows(view), list(traits), view.hand.index(thrown))


class Model:
    """A profile's weights, unpacked. `view` is always the thrower's."""

    def __init__(self, weights: bytes) -> None:
        nats = [step / _STEPS_PER_NAT for step in array("b", weights)]
        self._rows = [nats[row * TRAITS : (row + 1) * TRAITS] for row in _ROWS.values()]
        self._cards = nats[-CARDS:]

    def pulls(self, view: View, cards: Sequence[Card], size: int) -> tuple[list[float], ...]:
        """A factor for each of `cards`, and one for each place in a hand of `size`.

        A card is thrown in proportion to its factor times its place's. `view.hand` is not read.
        """
        weights = self._weights(_rows(view))
        return _factors(card_traits(cards, view), weights), _factors(place_traits(size), weights)

    def learn(self, choice: Choice, rate: float) -> float:
        """One step of gradient ascent. Returns the chance that the throw had beforehand."""
        factors = _factors(choice.traits, self._weights(choice.rows))
        total, slope = sum(factors), [0.0] * (TRAITS + CARDS)
        for place, traits in enumerate(choice.traits):
            observed = 1 if place == choice.thrown else 0
            surprise = rate * (observed - factors[place] / total)
            for index, amount in traits:
                slope[index] += surprise * amount
        for row in choice.rows:
            start = _ALWAYS_START if row == _ROWS[Situation.ALWAYS] else _START
            _climb(self._rows[row], slope[:TRAITS], start)
        _climb(self._cards, slope[TRAITS:], _CARD_START)
        return factors[choice.thrown] / total

    def packed(self, shrink: float) -> bytes:
        """The weights as stored, faded by `shrink`: the share of a long game just learnt from."""
        nats = [weight for row in (*self._rows, self._cards) for weight in row]
        loss = _SHRINK * shrink
        sizes = (min(max(abs(weight) - loss, 0) * _STEPS_PER_NAT, 127) for weight in nats)
        return array("b", map(round, map(copysign, sizes, nats))).tobytes()

    def _weights(self, rows: list[int]) -> list[float]:
        return [*map(sum, zip(*(self._rows[row] for row in rows), strict=True)), *self._cards]


def _rows(view: View) -> list[int]:
    return [_ROWS[when] for found in (situations(view), cues(view)) for when in found]


def _climb(weights: list[float], slope: list[float], start: float) -> None:
    for index, rise in enumerate(slope):
        if rise:
            size = abs(weights[index])
            weights[index] += rise * (start + _GROWTH * (size if size < _GROWN else _GROWN))


def _factors(traits: Iterable[Traits], weights: list[float]) -> list[float]:
    appeals = [sum([weights[index] * amount for index, amount in one]) for one in traits]
    top = max(appeals)
    # Never quite zero, so that no throw is impossible.
    return [exp(max(appeal - top, -60)) for appeal in appeals]
