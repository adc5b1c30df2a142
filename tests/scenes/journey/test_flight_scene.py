"""Today's flight, played by real input."""

import re
from datetime import timedelta
from functools import partial

from game.journey.flight import legs_done
from game.journey.world import World
from game.maths.facts import Fact, fact_of
from game.progress.facts import record_missed_fact
from game.progress.player import FIRST_CARE, Count
from scenes.engine import routes
from tests.game.journey.stationed import at_stop
from tests.scenes.driver import TODAY, Driver
from tests.scenes.journey.travelling import watch_on
from tests.scenes.puzzles.solver import solve_puzzle


def at_the_flight(stop=None, *missed, by="mouse", day=TODAY):
    """With no stop, it is a reload."""
    game = Driver(by=by)
    game.app.today = lambda: day
    if stop:
        game.app.change_player(partial(at_stop, stop))
    for fact in map(Fact.from_json, missed):
        game.app.change_player(partial(record_missed_fact, fact=fact, day=day - timedelta(1)))
    game.app.go(routes.TodaysFlight())
    game.settle()
    return game


def default(game):
    return next(control.id for control in game.ui.controls if control.default)


def test_a_small_child_flies_three_games_and_a_puzzle_within_ten_and_is_sent_home():
    game, asked = at_the_flight("subtract-10", "7x8", "8+9", "2+3", by="touch"), set()
    game.watchers.append(
        lambda game: game.where in ("type", "chest") and asked.add(game.step.problem.sum)
    )
    for done in range(3):
        assert f"{done} of 4" in game.words and default(game) == "play"
        assert f"Today’s flight: {done} of 4." in game.app.host.announced
        game.press("play")
        game.play_until("flight", "celebration")
        game.dismiss()
    game.press("waypoint")
    solve_puzzle(game)
    game.press(default(game))
    game.dismiss()
    assert "That’s all for today!" in game.words
    assert "That’s all for today!" in game.app.host.announced
    assert default(game) == "home" and "map" in game.ids and "play" not in game.ids
    assert max(max(sum_.score, sum_.result) for sum_ in asked) <= 10
    assert Fact.from_json("2+3") in map(fact_of, asked)
    assert game.app.player.count(Count.GAMES) == 3
    assert default(at_the_flight()) == "home"
    assert default(at_the_flight(day=TODAY + timedelta(1))) == "play"


def test_a_game_outlasts_reloads_and_the_night_and_counts_once():
    game, tomorrow = at_the_flight("times-8", "7x8", "7x9", "7x7", by="keyboard"), timedelta(1)
    game.press("play")
    assert game.step.table.world is World.BALI
    assert game.step.game.rules.topic.id == "times-7"
    for place in ("type", "chest"):
        game.play_until(place)
        sum_ = game.step.problem.sum
        game = at_the_flight(day=TODAY + tomorrow)
        game.play_until(place)
        assert game.step.problem.sum == sum_
    game.play_until("flight", "celebration")
    game = at_the_flight(day=TODAY + tomorrow)
    player = game.app.player
    assert game.where == "flight"
    assert legs_done(player, TODAY + tomorrow) == player.count(Count.GAMES) == 1
    assert player.hunt_care != FIRST_CARE


def test_a_game_is_dropped_if_the_child_has_been_moved_back_before_its_topic():
    game = at_the_flight("times-8")
    game.press("play")
    game.play_until("type")
    game = at_the_flight("add-10")
    game.press("play")
    assert game.step.game.rules.topic.id == "add-10"


def test_no_sum_that_was_shown_is_swapped_after_a_game_and_the_coins_grow():
    def sums():
        return re.findall(r"\d+ [×÷] \d+", game.words)

    game = at_the_flight("times-8", "7x8", "6x8", "7x7")
    shown, purse = sums(), game.ui.control("hangar").label
    game.press("play")
    game.play_until("flight", "celebration")
    game.dismiss()
    assert (len(shown), len(sums())) == (1, 2) and sums()[0] == shown[0]
    assert game.ui.control("hangar").label == f"Hangar: {game.app.player.coins} coins" != purse


def test_the_map_is_on_offer():
    game = at_the_flight("add-10")
    game.press("map")
    watch_on(game)
    assert [scene.name for scene in game.app.stack.scenes] == ["title", "map"]
