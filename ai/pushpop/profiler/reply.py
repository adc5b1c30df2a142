"""The best card against a forecast, looking one trick ahead with Level 5's chance to win.

Judging every pair of cards would take too long. So what the rival's card does to the scores, and
what it costs to part with one's own, are judged apart and added as logits.
"""

from collections.abc import Generator
from functools import cache
from math import inf, log, tanh

from ai.pushpop.nash.strategy import chance_between_tricks
from game.maths.cards import Card
from game.pushpop.view import View

# A throw less likely than this is not prepared for.
_UNLIKELY = 0.01
_SURE = 1e-9

# One's own, and the rival's.
Scores = tuple[int, int]
# The card that was parted with, and the scores afterwards.
Position = tuple[Card, Scores]


def replying(view: View, forecast: dict[Card, float]) -> Generator[None, None, Card]:
    """Finds the best card against the forecast, yielding after each use of the network."""
    rules, weakest = view.rules, view.hand[0]
    now = view.scores[view.seat], view.scores[1 - view.seat]
    likeliest = max(forecast, key=forecast.__getitem__)
    alike = {_rough(now, rules.goal): now}
    logits: dict[Position, float] = {}

    @cache
    def settled(scores: Scores) -> Scores | float:
        """The logit of a game that is over, or else the scores to judge in place of these."""
        capped = rules.cap is not None and view.trick + 1 >= rules.cap and scores[0] != scores[1]
        if capped or min(scores) == 0 or max(scores) >= rules.goal:
            return inf if scores[0] > scores[1] else -inf
        return alike.setdefault(_rough(scores, rules.goal), scores)

    def worth(own: Card, used: Card, after: Scores) -> Generator[None, None, float]:
        if isinstance(scores := settled(after), float):
            return scores
        apart = (weakest, scores), (own, now), (weakest, now)
        parts = [(own, scores)] if used is own else apart
        for position in parts:
            if position not in logits:
                logits[position] = _logit(view, position, likeliest)
                yield
        if used is own:
            return logits[own, scores]
        return logits[weakest, scores] + logits[own, now] - logits[weakest, now]

    totals = dict.fromkeys(view.hand, 0.0)
    for other, chance in forecast.items():
        for own in view.hand if chance >= _UNLIKELY else ():
            options = []
            for used, after in _uses(own, other, now):
                options.append((yield from worth(own, used, after)))
            totals[own] += chance * tanh((max if own > other else min)(options) / 2)
    return max(totals, key=totals.__getitem__)


def _logit(view: View, position: Position, other: Card) -> float:
    (spent, scores), by_seat = position, -1 if view.seat else 1
    after = view._replace(
        hand=tuple(card for card in view.hand if card != spent),
        scores=scores[::by_seat],
        thrown=(*view.thrown, (spent, other)[::by_seat]),
        trick=view.trick + 1,
    )
    # Under a cap, the scores as they stand may be a finished game one trick later.
    chance = min(max(chance_between_tricks(after), _SURE), 1 - _SURE)
    return log(chance / (1 - chance))


def _rough(scores: Scores, goal: int) -> object:
    """A key that nearly equal scores share, such as 2,000 and 2,003, to save judging both."""
    sizes = [(round(log(score) * 12), min(goal // score, 9)) for score in scores]
    return scores if goal <= 100 else (*sizes, scores[0] > scores[1], scores[0] < scores[1])


def _uses(own: Card, other: Card, now: Scores) -> list[tuple[Card, Scores]]:
    """The trick winner's good use of each card. A plainly worse one is left out."""
    movers, others = now if own > other else now[::-1]
    one, two = (
        (card.apply(movers), others) if card.op.raises else (movers, card.apply(others))
        for card in (own, other)
    )
    uses = [(own, one), (other, two)]
    if one[0] >= two[0] and one[1] <= two[1]:
        del uses[1]
    elif two[0] >= one[0] and two[1] <= one[1]:
        del uses[0]
    return uses if own > other else [(card, scores[::-1]) for card, scores in uses]
