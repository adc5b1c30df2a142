"""How likely a player is to throw each card: a conditional logit.

A card has traits, some from its place in the hand and some of its own. Each situation weighs every
trait, and a card's appeal is the sum over the situations that hold.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from math import copysign, exp

from ai.pushpop import tactics
from ai.pushpop.nash.inputs import slots_of
from ai.pushpop.profiler.situations import ends_game, situations
from game.habits.profile import TRAITS, Situation
from game.pushpop.cards import Card, Op
from game.pushpop.rules import Rules
from game.pushpop.view import View

# A trait's index, and how much of it a card has. Stored profiles rely on the indices.
Traits = tuple[tuple[int, float], ...]
_OPERATION, _SIZE_BY_OPERATION, _NUMBER, _USEFULNESS, _ENDS_GAME = 8, 12, 16, 26, 27

_STEPS_PER_NAT = 20
# Habits that hold everywhere are the commonest, so they are learnt fastest.
_ALWAYS_RATE = 3.0
# What each game takes off the other situations' weights, so that flukes fade.
_SHRINK = 0.015


@cache
def place_traits(size: int) -> tuple[Traits, ...]:
    """For each place in a hand of `size` cards, from the weakest."""
    last = size - 1
    return tuple(
        _present(
            0,
            place == last,
            place == last - 1,
            place == 0,
            place == 1,
            place in (last // 2, size // 2),
            place >= last // 2,
            place <= last // 2,
            2 * place / max(last, 1) - 1,
        )
        for place in range(size)
    )


def card_traits(card: Card, view: View) -> Traits:
    own, other = (None, None)
    if view.thrown:
        own, other = view.thrown[-1][view.seat], view.thrown[-1][tactics.opponent(view)]
    return _lasting_traits(view.rules)[card] + _present(
        _ENDS_GAME,
        ends_game(card, view),
        own is not None and card.op is own.op,
        other is not None and card.op is other.op,
        other is not None and card > other,
    )


class Model:
    """A profile's weights, unpacked. `view` is always the thrower's."""

    def __init__(self, weights: bytes) -> None:
        nats = [step / _STEPS_PER_NAT for step in array("b", weights)]
        self._rows = {
            situation: nats[row * TRAITS : (row + 1) * TRAITS]
            for row, situation in enumerate(Situation)
        }

    def pulls(self, view: View, cards: Sequence[Card], size: int) -> tuple[list[float], ...]:
        """A factor for each of `cards`, and one for each place in a hand of `size`.

        A card is thrown in proportion to its factor times its place's. `view.hand` is not read.
        """
        weights = self._weights(situations(view))
        by_card = (card_traits(card, view) for card in cards)
        return _factors(by_card, weights), _factors(place_traits(size), weights)

    def learn(self, view: View, thrown: Card, rate: float) -> float:
        """One step of gradient ascent. Returns the chance that `thrown` had beforehand."""
        holding = situations(view)
        places = place_traits(len(view.hand))
        traits = [card_traits(card, view) + places[at] for at, card in enumerate(view.hand)]
        factors = _factors(traits, self._weights(holding))
        total, slope = sum(factors), [0.0] * TRAITS
        for card, its_traits, factor in zip(view.hand, traits, factors, strict=True):
            surprise = (card == thrown) - factor / total
            for index, amount in its_traits:
                slope[index] += surprise * amount
        for situation in holding:
            step = rate * _ALWAYS_RATE if situation is Situation.ALWAYS else rate
            row = self._rows[situation]
            row[:] = [weight + step * rise for weight, rise in zip(row, slope, strict=True)]
        return factors[view.hand.index(thrown)] / total

    def packed(self, shrink: float) -> bytes:
        """`shrink` is the share of a long game that has been learnt from."""
        steps = array("b")
        for situation, row in self._rows.items():
            loss = 0 if situation is Situation.ALWAYS else _SHRINK * shrink
            sizes = (min(max(abs(weight) - loss, 0) * _STEPS_PER_NAT, 127) for weight in row)
            steps.extend(map(round, map(copysign, sizes, row)))
        return steps.tobytes()

    def _weights(self, holding: list[Situation]) -> list[float]:
        return list(map(sum, zip(*(self._rows[situation] for situation in holding), strict=True)))


def _factors(traits: Iterable[Traits], weights: list[float]) -> list[float]:
    appeals = [sum([weights[index] * amount for index, amount in one]) for one in traits]
    top = max(appeals)
    # Never quite zero, so that no throw is impossible.
    return [exp(max(appeal - top, -60)) for appeal in appeals]


def _present(first: int, *amounts: float) -> Traits:
    return tuple([(index, amount) for index, amount in enumerate(amounts, first) if amount])


@cache
def _lasting_traits(rules: Rules) -> dict[Card, Traits]:
    by_use, last = sorted(rules.deck, key=tactics.priority), len(rules.deck) - 1
    return {
        card: (
            (_OPERATION + card.op, 1.0),
            (_SIZE_BY_OPERATION + card.op, 3 * rank / last - 1.5),
            (_NUMBER + slots_of(rules)[card] // len(Op), 1.0),
            (_USEFULNESS, 4 * by_use.index(card) / last - 2),
        )
        for rank, card in enumerate(rules.deck)
    }
