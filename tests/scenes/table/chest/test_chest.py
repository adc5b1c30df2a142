"""The chest that ends a game, through the real screens."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from game.core.session import Seat
from game.maths.facts import Fact, fact_of
from game.maths.topics import topic_named
from game.progress.facts import Standing, standing
from game.progress.player import Count
from game.starhunt.rules import GOLDEN, Rules
from scenes.engine import routes
from scenes.engine.notation import sum_text
from scenes.starhunt.games import resume, saved_game, start_game
from sounds.cues import RIGHT_ANSWERS
from tests.scenes.driver import TODAY, Driver
from tests.scenes.table.chest.chests import answered, at_a_chest

SAMPLE = Path(__file__).parents[3] / "samples" / "session-starhunt-chest-v1.json"
SEVENS = Rules(topic_named("times-7"), own_goal=3)


def miss(game):
    game.enter((game.shown_answer[0] + 1, 0))


def reloaded():
    game = Driver()
    game.app.stack.reset(resume(game.app, saved_game(game.app)))
    game.settle()
    return game


@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_five_sums_pop_the_locks_up_a_scale_with_no_waiting_and_their_coins_count(by):
    game = Driver(by=by)
    at_a_chest(game, "times-7")
    assert game.app.player.count(Count.GAMES) == 1
    game.cues.clear()
    for left in (5, 4, 3, 2, 1):
        assert f"{left} lock" in game.words and "key1" in game.ids
        assert f"{left} lock" in game.app.host.announced[-1]
        solved = sum_text(*game.step.problem.sum, True)
        game.act(settle=False)
        assert game.app.host.announced[-1].startswith(f"That’s right! {solved}.")
    assert game.where == "chest-open"
    game.wait(2)
    assert [cue for cue in game.cues if cue in RIGHT_ANSWERS] == list(RIGHT_ANSWERS[:5])
    game.dismiss()
    assert "You earned 10 coins." in game.words
    assert (game.app.player.coins, saved_game(game.app)) == (10, None)


def test_a_sum_missed_in_the_game_comes_first_and_two_misses_still_pop_its_lock():
    game = Driver()
    start_game(game.app, SEVENS, Seat("calculator"))
    game.play_until("type")
    missed = game.step.problem.sum
    miss(game)
    game.play_until("chest")
    assert game.step.problem.sum == missed
    miss(game)
    assert "Have another try." in game.words
    miss(game)
    assert game.where == "chest-working"
    game.press("got-it")
    assert "4 locks to go" in game.words and "right!" not in game.app.host.announced[-1]


def test_a_reload_keeps_the_sums_and_the_tries_and_counts_each_once():
    game = Driver()
    at_a_chest(game, "times-all")
    for index, sum_ in enumerate(game.step.board.chest.sums):
        if index == 2:
            miss(game)
        game = reloaded()
        assert (game.step.problem.sum, len(game.step.attempt.wrong)) == (sum_, index == 2)
        game.act()
    game.dismiss()
    player = game.app.player
    assert (player.count(Count.ANSWERS), player.count(Count.GAMES), player.coins) == (5, 1, 9)
    assert "You earned 9 coins." in game.words


@pytest.mark.parametrize("locks", [2, 5])
def test_a_reload_at_a_lock_or_as_the_chest_opens_skips_neither_result_nor_badges(locks):
    game = Driver()
    at_a_chest(game, "times-7")
    for _ in range(locks):
        game.act(settle=False)
    assert game.where == ("chest-open" if locks == 5 else "chest")
    game = Driver()
    game.app.go(routes.SavedGame())
    game.play_until("celebration")
    assert "First game" in game.words and "First sum" in game.words
    game.dismiss()
    assert "You earned 10 coins." in game.words
    assert (game.app.player.count(Count.GAMES), saved_game(game.app)) == (1, None)


def test_a_real_save_opens_at_its_second_lock_with_the_wrong_try():
    app = Driver().app
    app.saves.save_game(app.player.id, json.loads(SAMPLE.read_text()), lambda it: it, "starhunt")
    game = reloaded()
    assert (str(game.step.problem.sum), game.step.attempt.wrong) == ("7 x6", ((43, 0),))
    game.finish()
    assert "You earned 9 coins." in game.words


def test_a_fact_is_quick_only_if_it_was_timed_and_a_still_page_is_timed_truly():
    game = Driver()
    at_a_chest(game, "times-7")
    facts = [fact_of(each) for each in game.step.board.chest.sums[:3]]
    for fact in facts:
        game.app.change_player(lambda player, fact=fact: answered(player, fact, 1, seconds=2))
    game = reloaded()
    game.act()
    game.act()
    # A page that stands still takes four frames a second.
    for _ in range(4 * 6):
        game.tick(0.25)
    game.act()
    stands = [standing(game.app.player, fact) for fact in facts]
    assert stands == [Standing.KNOWN, Standing.QUICK, Standing.KNOWN]


def test_it_can_be_skipped_from_the_pause_menu_and_keeps_what_was_earned():
    game = Driver()
    at_a_chest(game, "times-7")
    game.act()
    game.walk("pause", "skip-chest")
    game.dismiss()
    assert "You earned 2 coins." in game.words
    assert (game.app.player.count(Count.ANSWERS), saved_game(game.app)) == (1, None)


def test_two_children_each_open_their_own():
    game, due = Driver(), Fact.from_json("4x6")
    me, friend = game.app.player, game.app.saves.add_player("Budi", 3)
    game.app.saves.change_player(friend.id, lambda player: answered(player, due, 1, False))
    at_a_chest(game, "times-7", shared=True, friend=friend.id)
    game.press("ready")
    assert due not in map(fact_of, game.step.board.chest.sums)
    game.play_until("chest-offered")
    assert "A chest for Budi!" in game.words
    game.press("ready")
    assert fact_of(game.step.problem.sum) == due
    game.finish()
    answers = {each.id: each.count(Count.ANSWERS) for each in game.app.saves.players()}
    assert answers == {me.id: 5, friend.id: 6}


def test_a_missed_fact_is_the_next_days_golden_star_but_not_against_a_friend():
    game = Driver()
    game.app.change_player(lambda player: answered(player, Fact.from_json("7x8"), 0, False))
    game.app.today = lambda: TODAY + timedelta(1)
    start_game(game.app, Rules(topic_named("times-all")), Seat("buddy"))
    game.play_until("pick")
    assert game.step.game.sky.worth_at(56) == GOLDEN
    start_game(game.app, Rules(topic_named("times-all")), Seat())
    game.settle()
    assert saved_game(game.app).setup.due == ()
