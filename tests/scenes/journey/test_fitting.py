"""What a stop fits to the child, and what a given seed keeps the same for every child."""

import pytest

from game.core.session import Seat
from game.journey.stops import STOP_NAMED
from game.maths.facts import Fact
from game.maths.topics import topic_named
from game.starhunt.rules import GOLDEN, Rules
from scenes.starhunt.games import start_game
from tests.scenes.driver import Driver
from tests.scenes.journey.travelling import act, begin_stop, finish_stop
from tests.scenes.table.chest.chests import answered


@pytest.mark.parametrize("at_a_stop", [False, True])
def test_a_given_seed_hangs_the_same_sky_whatever_is_due(at_a_stop, tmp_path, monkeypatch):
    def first_sky(missed, seed):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / f"{missed}-{seed}"))
        game = Driver(seed=seed)
        game.app.change_player(lambda player: answered(player, Fact.from_json(missed), 1, False))
        if at_a_stop:
            begin_stop(game, "times-7")
        else:
            start_game(game.app, Rules(topic_named("times-7")), Seat("buddy"))
        game.play_until("pick")
        return game.step.game.sky

    assert first_sky("7x8", seed=3) == first_sky("7x9", seed=3)
    assert first_sky("7x8", None).worth_at(56) == first_sky("7x9", None).worth_at(63) == GOLDEN


def test_a_puzzle_of_the_meadow_keeps_within_ten():
    game = begin_stop(Driver(), "puzzle-2")
    assert game.step.board.ceiling == 10
    assert finish_stop(game).app.player.puzzles == {2: 3}


def test_the_rivals_of_rummy_21_ease_after_a_loss():
    game = Driver(seed=1)
    for _ in range(10):
        finish_stop(begin_stop(game, "bali-rummy"))
        if "onward" not in game.ids:
            break
    assert "will go easier next time." in game.words


@pytest.mark.parametrize(
    ("name", "as_released", "solved"),
    [("puzzle-58", {"puzzle": 58}, {58: 3}), ("puzzle-34", {"limit": None}, {34: 3})],
)
def test_a_game_begun_before_its_stop_was_changed_goes_on(name, as_released, solved, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setitem(STOP_NAMED, name, STOP_NAMED[name]._replace(**as_released))
        game = begin_stop(Driver(), name)
        for _ in range(5):
            act(game)
        saved = game.app.saves.game(game.app.player.id, f"stop-{name}")
        where, words = game.where, game.step.narration()
    assert saved["log"].strip(".")
    game = Driver()
    game.press("resume")
    assert (game.where, game.step.narration()) == (where, words)
    assert game.app.saves.game(game.app.player.id, f"stop-{name}") == saved
    assert finish_stop(game).app.player.puzzles == solved
