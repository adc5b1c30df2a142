"""A hand's total as a child works it out: one addition for each card after the first."""

from game.maths import cards as operations
from game.maths.cards import ADD, SUBTRACT
from game.maths.sums import Sum
from game.progress.exercise import Exercise
from game.rummy21.cards import LIMIT, Hand, low_total, total, worths


def last_sum(hand: Hand) -> Sum:
    """The sum that adds the newest card to the rest, in which an ace may just have dropped to 1."""
    *rest, newest = worths(hand)
    return Sum(sum(rest), operations.Card(newest, operations.ADD))


def ace_in_question(hand: Hand) -> int | None:
    """The place of an ace whose worth the newest card leaves to be decided."""
    before = hand[:-1]
    if hand[-1].is_ace:
        return len(before)
    if total(before) > low_total(before):
        return next(place for place, card in enumerate(before) if card.is_ace)
    return None


def exercise_for(hand: Hand) -> Exercise:
    # The largest total comes of a picture card drawn on 21.
    return Exercise(last_sum(hand), (ADD, SUBTRACT), LIMIT + 10)
