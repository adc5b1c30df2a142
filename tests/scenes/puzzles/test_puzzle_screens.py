from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from game.journey.world import World
from game.maths.skills import skill_of
from game.progress.player import Count
from game.puzzles.catalog import path_puzzle
from tests.game.journey.stationed import at_stop
from tests.scenes.driver import TODAY, Driver
from tests.scenes.journey.travelling import act, begin_stop
from tests.scenes.puzzles.solver import solve_puzzle


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_numbered_puzzles_come_one_after_another(by):
    game = Driver(by=by)
    game.walk("games", "puzzles")
    assert "puzzle2" not in game.ids
    game.press("puzzle1")
    for _ in range(4):
        solve_puzzle(game)
        game.press("next-puzzle")
        game.dismiss()
    assert game.app.player.puzzles == {1: 3, 2: 3, 3: 3, 4: 3}


def test_a_hint_leads_the_way_and_costs_a_coin():
    game = Driver()
    game.walk("games", "puzzles", "puzzle1", "hint")
    assert "Try " in game.words
    solve_puzzle(game)
    assert game.app.player.puzzles == {1: 2}
    assert "without a hint" in game.words


def test_a_puzzle_of_the_journey_is_said_to_be_solved_before_its_chest():
    game = begin_stop(Driver(), "puzzle-2")
    while game.where != "chest":
        assert not any("Solved!" in line for line in game.app.host.announced)
        act(game)
    said = " ".join(game.app.host.announced)
    assert said.index("Solved!") < said.index("Open the chest!")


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


def test_the_default_is_a_puzzle_of_the_childs_own_level_in_their_world_and_another_follows():
    game = Driver()
    game.app.change_player(partial(at_stop, "add-20"))
    game.walk("games", "puzzles")
    game.key("return")
    game.settle()
    first = game.step.attempt.puzzle
    assert first.limit <= 20 and game.step.table.world is World.SEASIDE
    solve_puzzle(game)
    game.press("next-puzzle")
    game.dismiss()
    assert game.step.attempt.puzzle != first


def test_a_size_leads_to_the_unsolved_then_to_what_lacks_coins_then_to_fresh_ones():
    game = Driver()
    solved = dict.fromkeys(range(1, 13), 3) | {9: 1}
    del solved[2]
    game.app.change_player(lambda player: replace(player, puzzles=solved))
    game.walk("games", "puzzles")
    assert "11/12" in game.words
    game.press("puzzle2")
    met = []
    for _ in range(4):
        met.append(game.step.attempt.puzzle)
        solve_puzzle(game)
        game.press("next-puzzle")
        game.dismiss()
    assert met[:2] == [path_puzzle(2), path_puzzle(9)]
    assert len(set(met)) == 4 and {puzzle.limit for puzzle in met} == {20}
    game.press(f"use{game.step.attempt.playable[0]}")
    game.play_until("puzzle-card")
    attempt, game = game.step.attempt, Driver()
    game.walk("games", "puzzles", "fresh0")
    assert game.step.attempt == attempt


def test_an_unfinished_daily_puzzle_from_beyond_the_childs_topics_is_not_taken_up():
    game = Driver()
    game.app.change_player(partial(at_stop, "times-8"))
    game.walk("games", "puzzles", "daily", "hint")
    game = Driver()
    game.app.change_player(partial(at_stop, "add-10"))
    game.walk("games", "puzzles", "daily")
    assert game.step.attempt.puzzle.limit == 10
