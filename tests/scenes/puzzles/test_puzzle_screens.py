from datetime import timedelta

import pytest

from game.maths.skills import skill_of
from game.progress.player import Count
from tests.scenes.driver import TODAY, Driver
from tests.scenes.puzzles.solver import solve_puzzle


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_path_is_walked_one_puzzle_after_another(by):
    game = Driver(by=by)
    game.walk("games", "puzzles")
    assert "puzzle2" not in game.ids
    game.press("puzzle1")
    for _ in range(4):
        solve_puzzle(game)
        game.press("next-puzzle")
        game.dismiss()
    assert game.app.player.puzzles == {1: 3, 2: 3, 3: 3, 4: 3}


def test_a_hint_leads_the_way_and_costs_a_star():
    game = Driver()
    game.walk("games", "puzzles", "puzzle1", "hint")
    assert "Try " in game.words
    solve_puzzle(game)
    assert game.app.player.puzzles == {1: 2}
    assert "without a hint" in game.words


def test_a_reward_is_celebrated_even_if_the_puzzle_is_left_unsolved():
    game = Driver()
    game.walk("games", "puzzles", "daily")
    game.press(f"use{game.step.attempt.playable[0]}")
    game.play_until("puzzle-card")
    game.walk("pause", "all-puzzles")
    assert "First sum" in game.words


def test_the_daily_puzzle_changes_with_the_day():
    puzzles = []
    for days in (0, 1):
        game = Driver()
        game.app.today = lambda days=days: TODAY + timedelta(days)
        game.walk("games", "puzzles", "daily")
        puzzles.append(game.step.attempt.puzzle)
        solve_puzzle(game)
    assert puzzles[0] != puzzles[1]
    assert game.app.player.count(Count.DAILY_PUZZLES) == 2


def test_a_missed_kind_of_sum_comes_back_as_practice():
    game = Driver()
    game.walk("games", "puzzles")
    assert "practice" not in game.ids
    game.press("own-puzzle")
    game.press(f"use{game.step.attempt.playable[0]}")
    missed = skill_of(game.step.problem.sum)
    game.enter((99, 0))
    game.play_until("puzzle-card", "puzzle-solved")
    game.walk("pause", "all-puzzles")
    game.dismiss()
    game.press("practice")
    asked = set()
    game.watchers.append(
        lambda game: game.where == "type" and asked.add(skill_of(game.step.problem.sum))
    )
    solve_puzzle(game)
    assert missed in asked
