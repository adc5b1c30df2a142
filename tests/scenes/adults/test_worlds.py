"""An adult sees where a child is on the journey, and moves them."""

from dataclasses import replace

import pytest

from game.journey.advice import suggest_world
from game.journey.stops import stops_of
from game.journey.travel import next_stop
from game.journey.world import World
from game.progress.player import Player
from game.progress.report import Reason
from scenes.adults.menu import AdultsMenu
from scenes.engine import routes
from tests.scenes.adults.adult import show
from tests.scenes.driver import Driver
from tests.scenes.tours.front_door import traveller

NEW = Player("0123456789ab")


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_an_adult_moves_one_child_who_keeps_their_medals(by):
    game = Driver(by=by)
    other = game.app.saves.add_player("Made").id
    before = game.app.saves.change_player(other, lambda old: traveller(old, World.SEASIDE))
    show(game, AdultsMenu)
    game.walk(other, "tab-journey")
    assert "Seaside, stop 3 of" in game.words
    assert "8 + 5" in (label := game.ui.control("seaside").label) and "Medals: 6 of" in label
    game.walk("bali", "cancel")
    assert game.app.saves.player(other) == before
    game.walk("bali", "move")
    journey = game.app.saves.player(other).journey
    assert next_stop(journey) == stops_of(World.BALI)[0] and game.ui.control("bali").chosen
    assert before.journey.stops.items() <= journey.stops.items()
    assert game.app.saves.current_player().journey.at is None


def test_a_child_who_is_moved_back_is_not_led_to_the_game_that_was_too_hard():
    game = Driver()
    game.app.change_player(lambda old: traveller(old, World.CANYON, "0001000100"))
    game.app.go(routes.PlayStop(stops_of(World.CANYON)[1].id))
    game.walk("pause", "home")
    game.app.stack.reset()
    game.settle()
    assert "resume" in game.ids
    show(game, AdultsMenu)
    game.walk(game.app.player.id, "tab-advice", "take", "move", "back", "back")
    assert next_stop(game.app.player.journey).world is World.SEASIDE
    assert "play" in game.ids


@pytest.mark.parametrize(
    ("world", "recent", "suggested", "reason"),
    [
        (World.SEASIDE, "111", World.SEASIDE, Reason.TOO_FEW_ANSWERS),
        (World.SEASIDE, "1101101101", World.SEASIDE, Reason.KEEP_PRACTISING),
        (World.SEASIDE, "1111101111", World.CANYON, Reason.READY_FOR_MORE),
        (World.SEASIDE, "0001000101", World.MEADOW, Reason.EASIER_FOR_NOW),
        (World.MEADOW, "0001000101", World.MEADOW, Reason.KEEP_PRACTISING),
        (World.SPACE, "1111111111", World.SPACE, Reason.AT_THE_TOP),
    ],
)
def test_the_suggested_world(world, recent, suggested, reason):
    assert suggest_world(traveller(NEW, world, recent))[:2] == (suggested, reason)


def test_no_world_is_left_early_while_one_of_its_topics_is_untried():
    player = traveller(NEW, World.JUNGLE)
    player = replace(player, topics=dict(list(player.topics.items())[1:]))
    assert suggest_world(player).reason is Reason.KEEP_PRACTISING
