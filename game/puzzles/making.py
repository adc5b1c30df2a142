"""Making puzzles from a seeded generator."""

from random import Random
from typing import NamedTuple

from game.core.chance import pick, shuffled
from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Card, Hand, Op
from game.puzzles.grading import graded_puzzles
from game.puzzles.reach import ReachPuzzle
from game.puzzles.win import WinPuzzle

_DEALS_COMPARED = 5


class Tier(NamedTuple):
    """A size of puzzle: the numbers and cards that it is made from."""

    limit: int
    operations: tuple[Op, ...]
    # The highest + or − card. × and ÷ cards go from 2 to 5.
    top_card: int
    # How many cards a ReachPuzzle has, and a WinPuzzle.
    hand: int
    thrown: int
    max_par: int


def make_reach(tier: Tier, wanted_difficulty: int, rng: Random) -> ReachPuzzle:
    """Makes a puzzle of about the wanted difficulty, from all the targets of a few deals."""
    graded: list[tuple[ReachPuzzle, int]] = []
    for _ in range(_DEALS_COMPARED):
        cards = _deal(tier, tier.hand, rng)
        top_start = tier.limit // 3 if MULTIPLY in tier.operations else tier.limit - 6
        start = pick(range(max(6, tier.limit // 20), top_start + 1), rng)
        graded += graded_puzzles(start, cards, tier.limit, tier.max_par)
    gap = min(abs(grade - wanted_difficulty) for _, grade in graded)
    return pick([puzzle for puzzle, grade in graded if abs(grade - wanted_difficulty) == gap], rng)


def make_win(tier: Tier, rng: Random) -> WinPuzzle:
    """Makes a puzzle with one winning move. Both scores are near an end, so both need a sum."""
    goal = tier.limit
    while True:
        cards = _deal(tier, tier.thrown, rng)
        least_to_win = min(
            goal - number if op is ADD else -(-goal // number) for number, op in cards if op.raises
        )
        most_to_pop = max(
            number - 1 if op is DIVIDE else number for number, op in cards if not op.raises
        )
        margin, miss = pick(range(3), rng), pick(range(1, 4), rng)
        # Twice as many are won by the goal, where the sums are larger.
        if pick(range(3), rng):
            scores = (least_to_win + margin, most_to_pop + miss)
        else:
            scores = (least_to_win - miss, most_to_pop - margin)
        puzzle = WinPuzzle(scores, goal, cards)
        if all(0 < score < goal for score in scores) and sum(map(puzzle.wins, puzzle.moves)) == 1:
            return puzzle


def _deal(tier: Tier, count: int, rng: Random) -> Hand:
    """Deals different cards that push both ways, with as many operations as there is room for."""
    deck = shuffled(
        (
            Card(number, op)
            for op in tier.operations
            for number in (range(1, tier.top_card + 1) if op in (ADD, SUBTRACT) else range(2, 6))
        ),
        rng,
    )
    one_of_each = [next(card for card in deck if card.op is op) for op in tier.operations]
    # The hardest operations come last, and alternate between pushing up and down.
    cards = one_of_each[-count:]
    cards += [card for card in deck if card not in cards][: count - len(cards)]
    return tuple(sorted(cards))
