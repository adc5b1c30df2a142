"""Watching two bots."""

import pytest

from ai.pushpop.levels import Level2
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.widgets.graph import Line, graph
from tests.scenes.driver import Driver


def watching(*presses, **options):
    game = Driver(seed=4, **options)
    game.walk("games", "pushpop", "more", "watch")
    for name in ("start", *presses):
        game.press(name, settle=False)
    return game


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_game_can_be_paused_and_stepped_with_open_cards(by):
    game = watching("toggle", by=by, preset="classic")
    game.wait(20)
    assert game.scene.watching.game.trick == 0 and not game.scene.busy
    [hand] = [line for line in game.ui.descriptions if line.startswith("Juno: ")]
    assert len(hand.split(", ")) == 7
    for trick in (1, 2):
        game.press("step")
        game.wait(10)
        assert game.scene.watching.game.trick == trick


def test_speed_changes_the_time_but_not_the_game():
    games, frames = [], []
    for presses in ((), ("faster",) * 3):
        game, ticks = watching(*presses), []
        game.watchers.append(ticks.append)
        game.until(lambda game=game: game.where == "finale")
        frames.append(len(ticks))
        game.settle()
        games.append(game.scene.game)
    assert games[0] == games[1] and games[0].outcome
    assert frames[0] > 5 * frames[1]
    assert game.app.player.habits.games == 0


def test_a_guest_that_learns_is_kept_for_the_next_game():
    heard = []

    class Learner(Level2):
        def game_over(self, record, seat):
            heard.append((self, seat))

    game = watching("faster", "faster", guest=Learner)
    game.settle()
    game.press("again")
    assert heard == [(heard[0][0], 0)] * 2


@pytest.mark.parametrize("method", ["__init__", "throw", "game_over"])
def test_a_guest_that_raises_is_named_and_the_game_goes_on(method):
    game = watching("faster", "faster", guest=type("Bad", (Level2,), {method: lambda *_: 1 / 0}))
    game.settle()
    game.until(lambda: game.where == "dialog", 5)
    game.settle()
    assert "ZeroDivisionError" in game.words
    game.press("ok")
    assert game.where == "watch-setup"


def test_a_growing_graph_repaints_only_its_tip():
    def arts(count):
        canvas, values = Canvas(600, 100), tuple(step % 5 / 5 for step in range(count))
        graph(canvas, Box(0, 0, 600, 100), [Line(values, "#000000", room=42)])
        return {placed.art for placed in canvas.placed}

    assert all(1 <= len(arts(count + 1) - arts(count)) <= 2 for count in range(1, 42))
