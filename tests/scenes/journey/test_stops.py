from collections import Counter
from random import Random

import pytest

from game.journey.stops import STOP_NAMED
from game.maths.facts import Fact, fact_of
from game.progress.journey import Medal
from game.progress.player import Count
from scenes.engine import routes
from tests.scenes.driver import Driver
from tests.scenes.journey.travelling import (
    act,
    begin_stop,
    finish_stop,
    is_at_result,
    put_at,
    visit,
    watch_on,
)

KINDS = ["times-7", "puzzle-8", "meadow-race", "bali-rummy"]


@pytest.mark.parametrize(
    ("name", "by"), list(zip(KINDS, ["touch", "keyboard", "mouse", "keyboard"], strict=True))
)
def test_a_game_without_a_miss_earns_two_medals_and_a_win_the_third(name, by):
    game = Driver(by=by)
    game.app.change_preferences(does_maths=False)
    finish_stop(begin_stop(game, name))
    medals, tries, _losses = visit(game, name)
    has_won = "onward" in game.ids
    assert medals == {Medal.SHARP, Medal.CHEST, *[Medal.WIN] * has_won} and tries == 1
    assert (game.app.player.journey.at != name) == has_won
    assert game.app.player.count(Count.GAMES) == (name != "puzzle-8")
    assert "One miss at most, The whole chest" in game.words
    assert any("One miss at most, The whole chest." in each for each in game.app.host.announced)
    assert not game.app.saves.slots(game.app.player.id)


def miss_once(game):
    game.enter((game.shown_answer[0] + 1,))
    game.act()


@pytest.mark.parametrize(
    ("in_game", "in_chest", "kept"),
    [(1, 0, {Medal.SHARP, Medal.CHEST}), (2, 0, {Medal.CHEST}), (0, 1, {Medal.SHARP})],
)
def test_misses_cost_the_medal_of_the_part_that_they_were_in(in_game, in_chest, kept):
    game = begin_stop(Driver(), "add-10")
    for place, misses in (("type", in_game), ("chest", in_chest)):
        for _ in range(misses):
            game.play_until(place)
            miss_once(game)
    assert visit(finish_stop(game), "add-10").medals - {Medal.WIN} == kept


def test_a_skipped_chest_still_counts_the_game():
    game = begin_stop(Driver(), "add-10")
    game.play_until("chest")
    game.walk("pause", "skip-chest")
    assert is_at_result(game)
    assert visit(game, "add-10").tries == 1 and Medal.CHEST not in visit(game, "add-10").medals


@pytest.mark.parametrize("name", KINDS)
def test_a_reload_at_every_question_changes_nothing(name):
    def play(reloads):
        game, asked = begin_stop(Driver(seed=5), name), []
        before = game.app.player
        while not is_at_result(game):
            if reloads and game.where in ("type", "chest", "add", "decide", "choose"):
                game = Driver()
                game.press("resume")
            if game.where in ("type", "chest", "add"):
                # The praise is for the answer before, which a reload does not repeat.
                asked.append(
                    game.step.narration().removeprefix(getattr(game.step, "praise", "")).strip()
                )
            act(game, Random(len(asked)))
        after = game.app.player
        game.app.change_player(lambda _now: before)
        assert asked
        return asked, after.journey, after.counts

    assert play(reloads=False) == play(reloads=True)


def lose(game, name):
    """Always the move that gains least."""
    game.app.go(routes.PlayStop(name))
    game.settle()
    while not is_at_result(game):
        if game.where == "choose":
            hunt = game.step.game
            worst = min(hunt.moves, key=lambda move: hunt.gain(move, 0))
            game.press(f"move{worst.card}>{worst.target}")
        else:
            game.act()
    finish_stop(game)


def test_three_losses_ease_the_rival_and_then_open_the_next_stop():
    game = put_at(Driver(), "meadow-boss")
    for _ in range(2):
        lose(game, "meadow-boss")
        assert "Hoot will go easier next time." in game.words
        assert game.scene.focus in (None, "again") and "onward" not in game.ids
    lose(game, "meadow-boss")
    assert "You may fly on." in game.words
    game.press("onward")
    watch_on(game)
    assert (game.where, game.scene.world) == ("map", STOP_NAMED["add-20"].world)


def test_with_rummy_hidden_its_stop_is_star_hunt():
    game = Driver()
    game.app.change_settings(hide_rummy=True)
    assert begin_stop(game, "bali-rummy").where == "pick"


def test_play_goes_back_to_the_game_that_was_left_last():
    game = begin_stop(Driver(), "times-7")
    game.play_until("type")
    asked = game.step.narration()
    game.walk("pause", "home")
    game.app.go(routes.ChosenGame())
    game.settle()
    game.walk("pause", "home", "resume")
    assert game.step.board.kind.value == "pushpop"
    game.walk("pause", "home", "map", "play")
    game.walk("pause", "home", "resume")
    assert game.step.narration() == asked


def test_a_childs_first_puzzle_shows_the_way_for_nothing_and_counts_all_its_coins():
    def has_hand():
        return any("pointing_hand" in str(each.art.details) for each in game.placed)

    game = begin_stop(Driver(), "puzzle-6")
    assert has_hand()
    finish_stop(game)
    assert game.app.player.puzzles == {6: 3}
    assert f"You earned {game.app.player.coins} coins." in game.words
    begin_stop(game, "puzzle-14")
    assert not has_hand()


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_stop_asks_its_label_and_its_chest_leaves_out_what_the_game_repeated(seed):
    game, asked = begin_stop(Driver(seed=seed), "times-7"), {"type": [], "chest": []}
    while not is_at_result(game):
        if game.where in asked:
            asked[game.where].append(fact_of(game.step.problem.sum))
        game.act()
    assert Fact.from_json("7x8") in asked["type"] + asked["chest"]
    repeated = {fact for fact, times in Counter(asked["type"]).items() if times > 1}
    assert repeated and len(asked["chest"]) == 5 and not repeated & set(asked["chest"])


def test_a_race_on_the_journey_asks_the_rivals_sums_whatever_the_settings():
    game = Driver()
    game.app.change_preferences(does_maths=False, keeps_score=False)
    begin_stop(game, "seaside-race")
    while not (game.where == "type" and not game.step.problem.own):
        assert game.where != "chest"
        if game.where == "pick":
            weakest = next(name for name in game.ids if name.startswith("card"))
            game.walk(weakest, weakest.replace("card", "throw"))
        else:
            game.act()
