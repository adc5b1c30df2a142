"""Closing the game at any moment loses nothing, and gains nothing."""

import json
from pathlib import Path
from random import Random

import pytest

from game.maths.cards import Op
from game.progress.player import Count
from scenes.engine import routes
from tests.scenes.driver import Driver
from tests.scenes.pushpop.choices import at_choice

SAMPLE = Path(__file__).parents[2] / "samples" / "sitting-v1.json"


def moment(game):
    return game.where, game.step.board.game, getattr(game.step, "attempt", None)


def reopened():
    game = Driver()
    game.press("resume")
    return game


@pytest.mark.parametrize("opponent", ["level1", "buddy", "friend"])
def test_a_game_closed_at_every_question_is_the_game_that_was_never_closed(
    opponent, tmp_path, monkeypatch
):
    outcomes = []
    for closing in (False, True):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / str(closing)))
        game, rng = Driver(preset="within100", seed=6), Random(5)
        game.app.change_preferences(asks_sure=False)
        game.walk("games", "pushpop", opponent, "start")
        while game.step:
            if closing and not game.where.endswith("working"):
                before = moment(game)
                game = reopened()
                if (before[0], game.where) in (("pick", "hand-over"), ("chest", "chest-offered")):
                    game.press("ready")
                assert moment(game) == before
            game.act(rng)
        player = game.app.player
        outcomes.append(
            (game.finish(), player.coins, player.count(Count.ANSWERS), player.count(Count.GAMES))
        )
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("is_resumed", [True, False])
def test_a_game_closed_in_its_finale_still_has_its_result_and_holds_up_no_new_one(is_resumed):
    game = at_choice(Op.ADD, 15, goal=20)
    game.app.change_preferences(does_maths=False)
    game.press("move+5>0", settle=False)
    game.until(lambda: game.where == "finale")
    game = Driver()
    if is_resumed:
        game.press("resume")
    else:
        game.app.go(routes.ChooseGame())
        game.press("start")
    assert game.where == ("celebration" if is_resumed else "pick")
    assert game.app.player.count(Count.WINS) == 1


def test_a_thrown_card_cannot_be_taken_back_by_closing():
    game = Driver(preset="classic", opponent="level2")
    game.walk("games", "pushpop", "start")
    card = game.step.game.hands[0][0]
    game.press(f"card{card}")
    game.press(f"throw{card}", settle=False)
    game.tick()
    assert game.where == "throw"
    assert reopened().step.board.game.thrown[0][0] == card


def test_a_damaged_save_is_told_of_and_the_game_goes_on(home):
    game = Driver(preset="classic", opponent="level2")
    game.walk("games", "pushpop", "start")
    game.act()
    hands = game.step.board.game.deals
    (home / "saves" / f"player-{game.app.player.id}.json").write_text("{broken")
    game = Driver()
    game.settle()
    assert "damaged" in game.words
    game.walk("ok", "resume")
    assert game.step.board.game.deals == hands


def test_forbidden_storage_warns_once_and_play_goes_on(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "file" / "home"))
    game = Driver(seed=1)
    game.settle()
    assert "Nothing can be saved" in game.words
    game.walk("ok", "games", "pushpop", "start")
    assert game.finish().outcome
    assert sum("Nothing can be saved" in line for line in game.app.host.announced) == 1


def test_a_game_that_the_release_saved_goes_on_at_its_second_try():
    game = Driver()
    game.app.saves.save_game(game.app.player.id, json.loads(SAMPLE.read_text()))
    game = reopened()
    assert (game.where, game.step.board.game.trick) == ("type", 8)
    assert (len(game.step.attempt.wrong), game.step.table.coins) == (1, 16)


def test_the_first_game_resumes_too():
    game = Driver(taught=False)
    game.walk("games", "pushpop")
    game.play_until("type")
    before = moment(game)
    game = Driver(taught=False)
    game.walk("games", "pushpop")
    assert moment(game) == before


def test_a_new_game_asks_before_it_takes_the_place_of_one_under_way():
    game = Driver(preset="classic", opponent="level2")
    game.walk("games", "pushpop", "start")
    game.act()
    game.play_until("pick")
    before = moment(game)
    game.walk("pause", "home", "games", "new-pushpop", "start", "old-game")
    assert moment(game) == before
    game.walk("pause", "home", "games", "new-pushpop", "start", "new-game")
    assert game.step.game.trick == 0


def test_a_saved_game_with_a_bot_in_the_players_seat_is_not_resumed():
    game = Driver()
    saved = json.loads(SAMPLE.read_text()) | {"seats": [["level1", None], ["level3", None]]}
    game.app.saves.save_game(game.app.player.id, saved, lambda player: player)
    assert reopened().where == "setup"
