"""Which card the rival will throw, from their habits and the cards they have shown this round."""

from bisect import bisect
from collections.abc import Callable, Generator, Sequence
from operator import mul
from random import Random

from ai.pushpop import tactics
from ai.pushpop.profiler.model import Model
from game.core.chance import shuffled
from game.maths.cards import Card
from game.pushpop.view import View

# The rival's ways at one trick: for a sorted hand, how strongly they are drawn to each card.
Leaning = Callable[[Sequence[Card]], list[float]]

_DRAWS, _WARM_UP, _DRAWS_A_STEP = 160, 32, 20
_SLIPS = 0.02


def rivals_leaning(model: Model, view: View) -> Leaning:
    unseen = tactics.unseen_cards(view)
    theirs = view._replace(seat=1 - view.seat, hand=())
    factors, by_place = model.pulls(theirs, unseen, len(view.hand))
    by_card = dict(zip(unseen, factors, strict=True)).__getitem__
    return lambda hand: list(map(mul, map(by_card, hand), by_place))


def forecasting(
    view: View, now: Leaning, earlier: Sequence[tuple[Leaning, Card]], rng: Random
) -> Generator[None, None, dict[Card, float]]:
    """The chance of each unseen card. `earlier` has this round's throws, from the latest back.

    Someone who always throws their biggest card holds nothing bigger than their last. So hands are
    drawn in proportion to how well they explain the earlier throws, by Metropolis sampling.
    """
    unseen = tactics.unseen_cards(view)
    size, cards = len(view.hand), shuffled(unseen, rng)
    chances, fit = dict.fromkeys(unseen, 0.0), 0.0
    for draw in range(_DRAWS):
        held = draw % size
        spare = size + int(rng.random() * (len(cards) - size)) if len(cards) > size else held
        cards[held], cards[spare] = cards[spare], cards[held]
        least = fit * rng.random()
        if (new_fit := _fit(sorted(cards[:size]), earlier, least)) >= least:
            fit = new_fit
        else:
            cards[held], cards[spare] = cards[spare], cards[held]
        if draw >= _WARM_UP and draw % 2:
            hand = sorted(cards[:size])
            pulls = now(hand)
            total = sum(pulls) * (_DRAWS - _WARM_UP) / 2
            for card, pull in zip(hand, pulls, strict=True):
                chances[card] += pull / total
        if draw % _DRAWS_A_STEP == 0:
            yield
    return chances


def _fit(hand: list[Card], earlier: Sequence[tuple[Leaning, Card]], least: float) -> float:
    """The chance of the earlier throws. It is given up once it has fallen below `least`."""
    fit = 1.0
    for leaning, thrown in earlier:
        place = bisect(hand, thrown)
        hand.insert(place, thrown)
        pulls = leaning(hand)
        fit *= _SLIPS + (1 - _SLIPS) * pulls[place] / sum(pulls)
        if fit < least:
            break
    return fit
