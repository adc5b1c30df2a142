from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import PushPopError
from game.maths.cards import ADD, SUBTRACT, Op, parse_card
from game.maths.sums import Sum
from game.puzzles.catalog import PATH_LENGTH, TIERS, daily_puzzle, path_puzzle
from game.puzzles.grading import graded_puzzles
from game.puzzles.making import make_win
from game.puzzles.reach import ReachAttempt, ReachPuzzle
from game.puzzles.win import WinAttempt, WinPuzzle

PATH = [path_puzzle(number) for number in range(1, PATH_LENGTH + 1)]
REACH = [puzzle for puzzle in PATH if isinstance(puzzle, ReachPuzzle)]
WIN = [puzzle for puzzle in PATH if isinstance(puzzle, WinPuzzle)]
DAILIES = [daily_puzzle(date(2027, 1, 1) + timedelta(days)) for days in range(100)]


def solutions(puzzle):
    """By brute force, and so independent of the solver."""
    for length in range(len(puzzle.cards) + 1):
        for cards in permutations(puzzle.cards, length):
            scores = [puzzle.start]
            for card in cards:
                scores.append(card.apply(scores[-1]))
            if scores[-1] == puzzle.target and all(0 < n <= puzzle.limit for n in scores):
                yield list(map(Sum, scores, cards))


def difficulty(puzzle):
    return dict(graded_puzzles(puzzle.start, puzzle.cards, puzzle.limit, puzzle.par))[puzzle]


def test_puzzles_never_change():
    digest = sha256(repr(PATH + DAILIES).encode()).hexdigest()[:16]
    assert digest == "37901ee0b63d0cc1"


def test_the_path_rises_smoothly_from_within_20_to_within_1000():
    assert len(set(PATH)) == PATH_LENGTH >= 60
    assert (REACH[0].limit, {card.op for card in REACH[0].cards}) == (20, {ADD, SUBTRACT})
    assert (REACH[-1].limit, {card.op for card in REACH[-1].cards}) == (1_000, set(Op))
    assert all(-1 <= after - before <= 2 for before, after in pairwise(map(difficulty, REACH)))
    sizes = [(puzzle.goal, len(puzzle.moves)) for puzzle in WIN]
    assert sizes == sorted(sizes) and (sizes[0], sizes[-1]) == ((20, 4), (1_000, 8))


def test_par_is_the_fewest_cards():
    for puzzle in REACH + DAILIES:
        assert len(next(solutions(puzzle))) == puzzle.par > 0
    assert len(set(DAILIES)) == len(DAILIES)


def test_exactly_one_move_wins():
    for puzzle in WIN + [make_win(tier, Random(seed)) for tier in TIERS for seed in range(50)]:
        mine, theirs = puzzle.scores
        by_goal = [card for card in puzzle.cards if card.apply(mine) >= puzzle.goal]
        by_pop = [card for card in puzzle.cards if card.apply(theirs) == 0]
        assert by_goal + by_pop == [WinAttempt(puzzle).hint()[1]]
        assert 0 < min(mine, theirs) <= max(mine, theirs) < puzzle.goal


@given(st.sampled_from(REACH), st.lists(st.integers(0, 4), max_size=5))
def test_hints_lead_to_the_target_from_any_position(puzzle, wandering):
    attempt = ReachAttempt(puzzle)
    for choice in wandering:
        if attempt.playable:
            attempt = attempt.play(attempt.playable[choice % len(attempt.playable)])
    while not attempt.solved:
        attempt, hint = attempt.hint()
        assert hint.undo == 0 or attempt.hints == 1
        for _ in range(hint.undo):
            attempt = attempt.undo()
        attempt = attempt.play(hint.card)
    assert attempt.coins >= 1


def test_coins_undo_and_refusals():
    plus_1, plus_2, plus_3, times_5, minus_9 = cards = tuple(
        map(parse_card, ("+1", "+2", "+3", "x5", "-9"))
    )
    start = ReachAttempt(ReachPuzzle(7, 10, cards, limit=20, par=1))
    assert start.coins == 0
    assert start.undo() == start.play(plus_1).undo() == start
    assert start.play(plus_3).coins == 3
    assert start.play(plus_1).play(plus_2).coins == start.hint()[0].play(plus_3).coins == 2
    for card in (plus_1, times_5, minus_9):
        with pytest.raises(PushPopError, match="cannot be played"):
            start.play(plus_1).play(card)


def test_each_wrong_move_costs_a_coin_down_to_one():
    puzzle = WIN[-1]
    (winning,) = filter(puzzle.wins, puzzle.moves)
    attempt, coins = WinAttempt(puzzle), []
    for wrong in [move for move in puzzle.moves if move != winning][:4]:
        coins.append(attempt.play(winning).coins)
        attempt = attempt.play(wrong)
    assert coins == [3, 2, 1, 1]
    assert not attempt.solved
