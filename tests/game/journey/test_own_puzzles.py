"""No way through a child's own puzzle meets a sum from beyond their topics."""

from datetime import timedelta
from random import Random

import pytest

from game.journey.games import puzzle_at
from game.journey.own_puzzles import daily_puzzle, own_puzzle, practice_puzzle
from game.journey.own_topics import own_topics
from game.journey.stops import STOPS
from game.maths.cards import ADD, DIVIDE, MULTIPLY, parse_card
from game.maths.skills import SKILLS, skill_of, sum_for
from game.maths.sums import Sum
from game.maths.topics import tables_of
from game.progress.recording import Verdict, record_answer
from game.progress.review import due_skills
from game.puzzles.fitted import puzzle_sums
from game.puzzles.reach import ReachAttempt
from game.puzzles.win import WinPuzzle
from tests.game.journey.stationed import at_stop
from tests.scenes.driver import TODAY

# A child at each stop. Those with the same topics get the same puzzles, so one stands for them.
CHILDREN = {own_topics(at_stop(stop.id)): stop.id for stop in reversed(STOPS)}
# These children meet the skill only in 5 + 5, or in 10 × 11 and its like, which no card can follow.
DEAD_ENDS = {("add-10", "add-20-tricky"), ("divide-7", "mul-1000-plain")}


def ways(attempt):
    """Every position that a child can play their way to."""
    yield attempt
    for card in attempt.playable:
        yield from ways(attempt.play(card))


def has_met(sum_, topics):
    """Written out apart from the code that fits the puzzles."""
    names, (score, (number, op)) = {topic.id for topic in topics}, sum_
    if op in (MULTIPLY, DIVIDE):
        tables = {n for topic in topics if op in topic.operations for n in tables_of(topic)}
        if op is DIVIDE:
            return number in tables and not sum_.remainder and sum_.result <= 12
        is_big = "times-big" in names and score < 40 and number < 10
        return is_big or (bool({score, number} & tables) and max(score, number) <= 12)
    word = "add" if op is ADD else "subtract"
    sizes = {f"{word}-10": 10, f"{word}-20": 20, "tens-100": 100, "mixed-1000": 1000}
    has_card = number <= 10 or f"{word}-100" in names or ("tens-100" in names and not number % 10)
    largest = max((size for name, size in sizes.items() if name in names), default=0)
    return has_card and max(score, sum_.result) <= largest


def assert_is_fair(puzzle, topics):
    positions = list(ways(ReachAttempt(puzzle)))
    assert not [at.steps[-1] for at in positions[1:] if not has_met(at.steps[-1], topics)]
    assert min(len(at.steps) for at in positions if at.solved) == puzzle.par >= 2
    assert len(puzzle.cards) > puzzle.par


def test_every_sum_of_a_daily_puzzle_has_been_met_at_every_stop_on_every_day():
    for topics, stop in CHILDREN.items():
        player = at_stop(stop)
        puzzles = [daily_puzzle(player, TODAY + timedelta(days)) for days in range(30)]
        for puzzle in (*puzzles, own_puzzle(player)):
            assert_is_fair(puzzle, topics)
        assert len(set(puzzles)) > 20


@pytest.mark.parametrize("stop", ["add-10", "mixed-20", "add-100", "divide-7", "finale"])
def test_practice_needs_the_missed_skill_and_is_offered_for_each_that_the_topics_have(stop):
    topics = own_topics(at_stop(stop))
    own = {skill_of(sum_) for topic in topics for sum_ in puzzle_sums(topic)}
    assert practice_puzzle(at_stop(stop), TODAY) is None
    for skill in SKILLS:
        player = record_answer(at_stop(stop), sum_for(skill, Random(0)), Verdict.WRONG, TODAY)
        puzzle = practice_puzzle(player, TODAY)
        assert (puzzle is not None) == (skill in own and (stop, skill.key) not in DEAD_ENDS)
        if puzzle:
            assert_is_fair(puzzle, topics)
            solutions = (at.steps for at in ways(ReachAttempt(puzzle)) if at.solved)
            assert all(skill in map(skill_of, steps) for steps in solutions)


@pytest.mark.parametrize("stop", [stop for stop in STOPS if stop.puzzle], ids=lambda stop: stop.id)
def test_every_sum_of_a_stops_puzzle_has_been_met_before_that_stop(stop):
    puzzle, topics = puzzle_at(stop), own_topics(at_stop(stop.id, tries=0))
    if isinstance(puzzle, WinPuzzle):
        sums = [Sum(puzzle.scores[move.target], move.card) for move in puzzle.moves]
    else:
        positions = list(ways(ReachAttempt(puzzle)))
        sums = [at.steps[-1] for at in positions[1:]]
        assert min(len(at.steps) for at in positions if at.solved) == puzzle.par
    assert stop.example.whole in sums
    assert not [each for each in sums if not has_met(each, topics)]


def test_a_small_child_who_missed_a_big_product_is_not_sent_to_practise_it():
    player = record_answer(at_stop("mixed-10"), Sum(24, parse_card("x3")), Verdict.WRONG, TODAY)
    assert due_skills(player, TODAY)
    assert practice_puzzle(player, TODAY) is None
