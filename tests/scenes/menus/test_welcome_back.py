"""The card for a child whose save is from before the journey."""

import pytest

from game.progress.merging import in_common
from game.progress.recording import record_spotted
from tests.scenes.driver import Driver
from tests.scenes.journey.travelling import with_old_save


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_it_comes_once_before_the_lesson(by):
    game = with_old_save(Driver(by=by))
    game.press("play")
    assert game.where == "welcome-back"
    assert game.app.host.announced[-1] == (
        "Your stars are coins now. Your game is the Race, under Games."
    )
    game.press("ok")
    assert game.where == "pick"
    game = Driver(by=by)
    game.press("play")
    assert game.where == "pick"
    game.walk("pause", "skip")
    game = Driver(by=by)
    game.press("play")
    assert game.where == "story"


def test_a_new_child_never_sees_it_even_after_a_race_and_a_class():
    game = Driver()
    game.walk("games", "pushpop", "start")
    game.finish()
    game.app.change_player(lambda player: in_common(lambda it: record_spotted(it, 1), player))
    game = Driver()
    game.press("play")
    assert game.where == "pick" and not game.app.player.hunt_taught
