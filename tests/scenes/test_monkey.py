import signal

import pytest

from scenes.menus.settings import SettingsScene
from scenes.online.lobby import Lobby
from scenes.pushpop.how_to_play import HowToPlay
from server.open_room import OpenRoom
from sprites.engine.renderer import Renderer
from sprites.engine.ui import Ui
from tests.scenes.driver import Driver
from tests.scenes.monkey import batches
from tests.scenes.monkey.checks import Checks
from tests.scenes.monkey.errands import ERRANDS
from tests.scenes.monkey.monkey import PAINTED_ONCE_IN
from tests.scenes.starhunt.hunts import begin_hunt

SEEDS = {errand: seed for seed, errand in enumerate(ERRANDS)}


@pytest.mark.parametrize("errand", ERRANDS)
def test_no_crash_no_dead_end_and_no_double_move(errand):
    # Chance may lead one outing astray, but not six.
    for turn in range(6):
        seed = SEEDS[errand] + turn * len(ERRANDS)
        outcome = batches.run_batch(seed, min(250, ERRANDS[errand].events))
        assert outcome.failure is None, outcome.failure
        assert not outcome.faults
        if errand in outcome.arrived:
            return
    pytest.fail(f"never pressed all of: {ERRANDS[errand].presses}")


@pytest.fixture(scope="module")
def seeds():
    """With a guest who waits in the lobby. Not every seed's does."""

    def waits(seed):
        places = set()
        batches.run_batch(seed, 40, lambda _event, where, _what: places.add(where))
        return "room-lobby" in places

    guests = (SEEDS["guest"] + turn * len(ERRANDS) for turn in range(10))
    return SEEDS | {"guest": next(filter(waits, guests))}


def test_a_batch_with_other_players_in_it_can_be_replayed(seeds):
    logs = [], []
    for log in logs:
        batches.run_batch(seeds["guest"], 200, lambda *event, log=log: log.append(event))
    assert logs[0] == logs[1]
    assert "room-lobby" in {where for _, where, _ in logs[0]}


def crash(*_):
    raise ZeroDivisionError


def nothing(*_):
    pass


def spin(*_):
    while True:
        pass


def ignoring_every_press(scene, ui, draw=HowToPlay.draw):
    draw(scene, ui)
    ui.controls[:] = [each._replace(action=nothing) for each in ui.controls]


def without_cards(ui, control, add=Ui.add):
    if control.id in ("pause", "thrown"):
        add(ui, control)


@pytest.mark.parametrize(
    ("errand", "plants", "complaint"),
    [
        ("settings", [(SettingsScene, "draw", crash)], "ZeroDivisionError"),
        ("host", [(OpenRoom, "attach", crash)], "ZeroDivisionError"),
        ("settings", [(SettingsScene, "draw", nothing)], "nothing moves at settings"),
        ("guest", [(Lobby, "draw", crash)], "ZeroDivisionError"),
        ("code-link", [(Ui, "add", without_cards)], "nothing moves"),
        (
            "rules",
            [(HowToPlay, "draw", ignoring_every_press), (HowToPlay, "back", nothing)],
            "no way home from how-to-play",
        ),
    ],
)
def test_it_catches_what_is_planted(seeds, monkeypatch, errand, plants, complaint):
    for plant in plants:
        monkeypatch.setattr(*plant)
    # Three errands in ten end with a restart, which gets out of any dead end.
    tries = (batches.run_batch(seeds[errand] + turn * len(ERRANDS), 150) for turn in range(10))
    assert complaint in next(each.failure for each in tries if each.failure)


def test_it_catches_two_moves_in_one_frame():
    game, checks = begin_hunt(Driver(), "add-10"), Checks([])
    game.play_until("pick")
    checks.after_frame(game, 0, in_room=False)
    while game.step.board.game.trick < 2:
        game.act()
    with pytest.raises(AssertionError, match="two moves"):
        checks.after_frame(game, 0, in_room=False)


def test_it_catches_a_crash_that_only_painting_shows(monkeypatch):
    monkeypatch.setattr(Renderer, "show", crash)
    assert "ZeroDivisionError" in batches.run_batch(SEEDS["settings"], PAINTED_ONCE_IN).failure


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a Unix timer")
def test_it_catches_an_endless_loop(monkeypatch):
    monkeypatch.setattr(SettingsScene, "draw", spin)
    monkeypatch.setattr(batches, "_LONGEST_BATCH", 0.3)
    assert "still running" in batches.run_batch(SEEDS["settings"], 100).failure
