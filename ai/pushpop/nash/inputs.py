"""What a network is told about a duel. `ai.training.inputs` does the same for many at once.

The classic game has a network of its own. A general one plays all other rules, and so is told
more: the rules themselves, the trick cap, and the small differences that + and − make.
Neither is told who threw which card, as a best response that is told wins no more.
"""

from functools import cache
from math import log
from typing import NamedTuple

from game.maths.cards import Card, Hand, Op
from game.pushpop.rules import PRESETS, Rules

CLASSIC_SLOTS, GENERAL_SLOTS = 20, 40
# No step below lies beyond this, so larger numbers all look alike.
FAR = 121

# A game turns on whether one card, or two or three in a row, can end it. Hence these steps.
HAND_STEPS = (0, 1, 2, 3, 4, 5, 6)
SCORE_STEPS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 19, 29, 59, 119)
FACTOR_STEPS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 24, 30, 40, 60, 120)
GAP_STEPS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
CAP_STEPS = (1, 2, 3, 4, 5, 7, 10, 14, 21)


class Duel(NamedTuple):
    """One player against one rival, before a throw or a deal, as that player sees it."""

    rules: Rules
    hand: Hand
    unseen: Hand
    mine: int
    theirs: int
    trick: int


@cache
def is_classic(rules: Rules) -> bool:
    classic = PRESETS["classic"]
    return all(
        getattr(rules, name) == getattr(classic, name) for name in ("deck", "hand", "goal", "cap")
    )


@cache
def slots_of(rules: Rules) -> dict[Card, int]:
    """Each card's place among the inputs and outputs. Numbers up to 20 share them in pairs."""
    share = 2 if max(rules.numbers) * len(Op) > GENERAL_SLOTS else 1
    return {card: (card.number - 1) // share * len(Op) + card.op for card in rules.deck}


@cache
def steps(value: int, limits: tuple[int, ...]) -> tuple[bool, ...]:
    return tuple(value <= limit for limit in limits)


@cache
def rule_inputs(rules: Rules) -> tuple[float, ...]:
    present = [float(op in rules.operations) for op in Op]
    return (*present, min(max(rules.numbers), 10) / 10, min(rules.hand_size(2), 10) / 7)


def duel_inputs(duel: Duel) -> list[float]:
    rules, mine, theirs = duel.rules, duel.mine, duel.theirs
    classic, slots, goal = is_classic(rules), slots_of(rules), rules.goal
    width = CLASSIC_SLOTS if classic else GENERAL_SLOTS
    inputs = [0.0] * (2 * width)
    for card in duel.hand:
        inputs[slots[card]] = 1.0
    for card in duel.unseen:
        inputs[width + slots[card]] = 1.0
    inputs += steps(len(duel.hand), HAND_STEPS)
    for score in (mine, theirs):
        inputs += steps(min(score, FAR), SCORE_STEPS)
        inputs += steps(min(-(-goal // score), FAR), FACTOR_STEPS)
        inputs += (log(score) / 3, log(goal / score) / 3, score / goal)
    if not classic:
        for score in (mine, theirs):
            inputs += steps(min(goal - score, FAR), GAP_STEPS)
        left = FAR if rules.cap is None else min(max(rules.cap - duel.trick, 0), FAR)
        inputs += steps(left, CAP_STEPS)
        inputs += rule_inputs(rules)
        inputs += [max(-1.0, min(1.0, (mine - theirs) / span)) for span in (1, 5, 20)]
    return inputs
