"""Which card the rival will throw, from their habits and the cards they have shown this round."""

from collections.abc import Sequence
from operator import mul
from random import Random
from typing import NamedTuple

from ai.pushpop import tactics
from ai.pushpop.profiler.model import Model
from game.chance import shuffled
from game.pushpop.cards import Card
from game.pushpop.view import View

_STEPS, _WARM_UP = 72, 16
_SLIPS = 0.02


class Leaning(NamedTuple):
    """`Model.pulls` for the rival at one trick, for every card that they might have held."""

    by_card: dict[Card, float]
    by_place: list[float]

    def pulls(self, hand: Sequence[Card]) -> list[float]:
        return list(map(mul, map(self.by_card.__getitem__, hand), self.by_place))


def rivals_leaning(model: Model, view: View) -> Leaning:
    unseen = tactics.unseen_cards(view)
    theirs = view._replace(seat=1 - view.seat, hand=())
    by_card, by_place = model.pulls(theirs, unseen, len(view.hand))
    return Leaning(dict(zip(unseen, by_card, strict=True)), by_place)


def forecast(
    now: Leaning, earlier: Sequence[tuple[Leaning, Card]], rng: Random
) -> dict[Card, float]:
    """The chance of each unseen card. `earlier` has this round's throws, from the latest back.

    Someone who always throws their biggest card holds nothing bigger than their last. So hands are
    drawn in proportion to how well they explain the earlier throws, by Metropolis sampling.
    """
    size, cards = len(now.by_place), shuffled(now.by_card, rng)
    chances = dict.fromkeys(now.by_card, 0.0)
    fit = _fit(cards[:size], earlier)
    for step in range(_STEPS):
        held = step % size
        spare = size + int(rng.random() * (len(cards) - size)) if len(cards) > size else held
        cards[held], cards[spare] = cards[spare], cards[held]
        new_fit = _fit(cards[:size], earlier)
        if new_fit >= fit * rng.random():
            fit = new_fit
        else:
            cards[held], cards[spare] = cards[spare], cards[held]
        if step >= _WARM_UP and step % 2:
            hand = sorted(cards[:size])
            pulls = now.pulls(hand)
            total = sum(pulls) * (_STEPS - _WARM_UP) / 2
            for card, pull in zip(hand, pulls, strict=True):
                chances[card] += pull / total
    return chances


def _fit(hand: list[Card], earlier: Sequence[tuple[Leaning, Card]]) -> float:
    fit = 1.0
    for leaning, thrown in earlier:
        hand.append(thrown)
        hand.sort()
        pulls = leaning.pulls(hand)
        fit *= pulls[hand.index(thrown)] / sum(pulls) + _SLIPS
    return fit
