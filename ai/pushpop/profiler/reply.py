"""The best card against a forecast, looking one trick ahead with Level 5's chance to win.

Judging every pair of cards would take too long. So what a trick does to the scores, and what it
costs to part with a card, are judged apart and added as logits.
"""

from functools import cache
from itertools import accumulate
from math import log, tanh

from ai.pushpop.nash.inputs import Duel
from ai.pushpop.nash.strategy import duel_of, shipped_judge
from game.pushpop.cards import Card
from game.pushpop.view import View

_SAMPLES = 6
_CERTAIN = 50.0

Scores = tuple[int, int]


def best_reply(view: View, forecast: dict[Card, float]) -> Card:
    rules, hand, unseen, mine, theirs, trick = duel_of(view)
    likeliest = max(forecast, key=forecast.__getitem__)
    unseen = tuple(card for card in unseen if card != likeliest)
    judged: dict[object, float] = {}

    def logit(spent: Card, scores: Scores) -> float:
        key = spent, _rough(scores, rules.goal)
        if key not in judged:
            kept = tuple(card for card in hand if card != spent)
            judged[key] = shipped_judge(Duel(rules, kept, unseen, *scores, trick + 1))[-1]
        return judged[key]

    @cache
    def worth(spent: Card, scores: Scores, by_own_card: bool) -> float:
        capped = rules.cap is not None and trick + 1 >= rules.cap and scores[0] != scores[1]
        if capped or min(scores) == 0 or max(scores) >= rules.goal:
            return _CERTAIN if scores[0] > scores[1] else -_CERTAIN
        if by_own_card:
            return logit(spent, scores)
        cost = logit(hand[0], (mine, theirs)) - logit(spent, (mine, theirs))
        return logit(hand[0], scores) - cost

    @cache
    def outcome(own: Card, other: Card) -> float:
        if own > other:
            options = _uses(own, other, mine, theirs)
            return tanh(max(worth(own, scores, card is own) for card, scores in options) / 2)
        options = _uses(own, other, theirs, mine)
        return tanh(min(worth(own, scores[::-1], card is own) for card, scores in options) / 2)

    samples = _spread(forecast)
    return max(hand, key=lambda own: sum(outcome(own, other) for other in samples))


def _rough(scores: Scores, goal: int) -> object:
    """Alike for scores that hardly differ, such as 2,000 and 2,003, to save judging both."""
    sizes = [(round(log(score) * 12), min(goal // score, 9)) for score in scores]
    return scores if goal <= 100 else (*sizes, scores[0] > scores[1], scores[0] < scores[1])


def _uses(one: Card, two: Card, movers: int, others: int) -> list[tuple[Card, Scores]]:
    """The good use of each card, with the mover's score first. A plainly worse one is left out."""
    uses = [
        (card, (card.apply(movers), others) if card.op.raises else (movers, card.apply(others)))
        for card in (one, two)
    ]
    for (card, better), (_, worse) in (uses, uses[::-1]):
        if better[0] >= worse[0] and better[1] <= worse[1]:
            return [(card, better)]
    return uses


def _spread(forecast: dict[Card, float]) -> list[Card]:
    """A few cards that stand for the forecast, taken at even steps through its total."""
    totals = list(zip(forecast, accumulate(forecast.values()), strict=True))
    marks = ((sample + 0.5) / _SAMPLES for sample in range(_SAMPLES))
    return [next(card for card, total in totals if total >= mark) for mark in marks]
