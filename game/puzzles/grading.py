"""How hard a puzzle is. Whole numbers only, so that every platform grades alike."""

from collections.abc import Iterator
from math import perm

from game.maths.cards import DIVIDE, MULTIPLY, Hand
from game.puzzles.reach import ReachPuzzle, next_positions


def graded_puzzles(
    start: int, cards: Hand, limit: int, max_par: int
) -> Iterator[tuple[ReachPuzzle, int]]:
    """A puzzle for every target that these cards can reach, with its difficulty."""
    ways_to = {(start, 0): 1}
    nearer = {start}
    for par in range(1, max_par + 1):
        onward: dict[tuple[int, int], int] = {}
        solutions: dict[int, int] = {}
        for (score, used), ways in ways_to.items():
            for _, position in next_positions(score, used, cards, limit):
                onward[position] = onward.get(position, 0) + ways
                if (target := position[0]) not in nearer:
                    solutions[target] = solutions.get(target, 0) + ways
        for target, ways in solutions.items():
            grade = _grade(par, perm(len(cards), par) // ways, max(start, target), cards)
            yield ReachPuzzle(start, target, cards, limit, par), grade
        nearer.update(solutions)
        ways_to = onward


def _grade(steps: int, odds: int, largest: int, cards: Hand) -> int:
    """It grows with the steps, the odds against a guess, the numbers and the operations."""
    harder_operations = len({MULTIPLY, DIVIDE} & {card.op for card in cards})
    return 2 * steps + _twice_log2(odds) + _twice_log2(largest) + 2 * harder_operations


def _twice_log2(number: int) -> int:
    return (number * number).bit_length() - 1
