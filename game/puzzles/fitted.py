"""Makes puzzles that fit some topics: no way through one, right or wrong, meets a later sum."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.core.chance import shuffled
from game.maths.cards import MULTIPLY, Card, Hand
from game.maths.facts import fact_of, facts_of
from game.maths.skills import skill_of
from game.maths.sums import Sum
from game.maths.topics import Topic, tables_of
from game.puzzles.grading import graded_puzzles
from game.puzzles.reach import ReachPuzzle, next_positions, solve

_LIMITS = 10, 20, 50, 100, 150, 1_000
# Up to this limit, a puzzle has the smaller hand and par.
_SMALL_LIMIT = 20
_SMALL_HAND, _HAND = 3, 4
_LEAST_PAR, _MOST_PAR = 2, 3


class _Range(NamedTuple):
    """What a topic's sums keep to."""

    cards: frozenset[Card]
    top_score: int
    largest: int


@lru_cache(maxsize=64)
def puzzle_sums(topic: Topic) -> tuple[Sum, ...]:
    """Those of its sums that a puzzle can begin with. Empty if they are few, as in `negatives`."""
    wholes = filter(None, (sum_.whole for sum_ in topic.sums))
    sums = [each for each in wholes if each.card.number and 0 < each.result <= _LIMITS[-1]]
    return tuple(sums) if 2 * len(sums) > len(topic.sums) else ()


def is_within(sum_: Sum, topics: Sequence[Topic]) -> bool:
    return any(_is_of(sum_, topic) for topic in topics)


def fits(puzzle: ReachPuzzle, topics: Sequence[Topic]) -> bool:
    return bool(_playable(puzzle.start, puzzle.cards, puzzle.limit, topics))


def make_fitted(first: Sum, topics: Sequence[Topic], rng: Random) -> ReachPuzzle | None:
    """A puzzle that starts with this sum on offer, and cannot be solved without one of its skill.

    None if the cards that were drawn for it allow none.
    """
    largest = min((_range_of(each).largest for each in topics if _is_of(first, each)), default=0)
    if not (largest and first.result):
        return None
    limit = next(limit for limit in _LIMITS if limit >= largest)
    is_small, skill = limit <= _SMALL_LIMIT, skill_of(first)
    cards = _hand(first, _SMALL_HAND if is_small else _HAND, limit, topics, rng)
    graded = graded_puzzles(first.score, cards, limit, _LEAST_PAR if is_small else _MOST_PAR)
    # With a card to spare, there is something to choose.
    fair = (puzzle for puzzle, _grade in graded if _LEAST_PAR <= puzzle.par < len(cards))
    for puzzle in shuffled(fair, rng):
        if solve(puzzle, lambda step: skill_of(step) != skill) is None:
            return puzzle
    return None


def _hand(first: Sum, size: int, limit: int, topics: Sequence[Topic], rng: Random) -> Hand:
    """Takes each card in turn that can be played, and leads to no sum beyond the topics."""
    deck = sorted({card for topic in topics for card in _range_of(topic).cards} - {first.card})
    cards: Hand = (first.card,)
    for card in shuffled(deck, rng):
        if card in _playable(first.score, (*cards, card), limit, topics):
            cards = *cards, card
        if len(cards) == size:
            break
    return tuple(sorted(cards))


def _playable(start: int, cards: Hand, limit: int, topics: Sequence[Topic]) -> set[Card]:
    """The cards that can be played at some point. Empty if any such sum is beyond the topics."""
    played: set[Card] = set()
    positions = {(start, 0)}
    while positions:
        onward = set()
        for score, used in positions:
            for card, position in next_positions(score, used, cards, limit):
                if not is_within(Sum(score, card), topics):
                    return set()
                played.add(card)
                onward.add(position)
        positions = onward
    return played


def _is_of(sum_: Sum, topic: Topic) -> bool:
    """A table holds its own facts. Any other topic's cards go on any number of its size."""
    cards, top_score, largest = _range_of(topic)
    if sum_.card not in cards:
        return False
    if tables_of(topic):
        return fact_of(sum_) in facts_of(topic)
    is_too_many = sum_.card.op is MULTIPLY and sum_.score > top_score
    return not (sum_.remainder or is_too_many) and max(sum_.score, sum_.result) <= largest


@lru_cache(maxsize=64)
def _range_of(topic: Topic) -> _Range:
    sums = puzzle_sums(topic)
    top_score = max((each.score for each in sums), default=0)
    largest = max([top_score, *(each.result for each in sums)])
    return _Range(frozenset(each.card for each in sums), top_score, largest)
