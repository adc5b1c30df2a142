"""The map of a world, played through real input."""

import pygame
import pytest

from game.journey.stops import STOP_NAMED, STOPS, stops_of
from game.journey.world import World
from scenes.engine import routes
from scenes.journey.world_words import world_name
from sounds.cues import Cue
from sprites.engine.group import arts_in
from sprites.engine.svg import paint_svg
from tests.scenes.driver import Driver
from tests.scenes.faults import layout_faults
from tests.scenes.journey.traveller import open_map, press_stop

TINY, TURNED = (320, 568), (568, 320)


def on_map(at=STOPS[0].id, size=TINY, **options):
    """The routes that the map asks for are noted, and not followed."""
    game = Driver(size, **options)
    open_map(game, at)
    game.asked = []
    game.app.go = game.asked.append
    return game


def stops_shown(game):
    return {name.removeprefix("stop-") for name in game.ids if name.startswith("stop-")}


def files_drawn(game):
    return {art.details[0] for art in arts_in(game.ui.placed) if art.painter is paint_svg}


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_play_starts_the_next_stop_and_a_card_starts_an_earlier_one(by):
    game = on_map("subtract-10", by=by)
    assert game.scene.focus == "play"
    game.press("play")
    press_stop(game, "add-10-again")
    assert game.where == "stop-card"
    assert {"4 + 3", "Win: Earned", "One miss at most: Not yet"} <= set(game.ui.reading())
    game.press("play")
    assert game.asked == [routes.PlayStop("subtract-10"), routes.PlayStop("add-10-again")]


def test_a_screen_reader_is_told_the_world_and_the_stop_that_play_starts():
    game = on_map("add-10-again", (412, 915))
    assert game.ui.reading() == ["Sunny Meadow. Star Hunt, 4 plus 3, 0 medals, My balloon"]
    assert game.app.host.announced[-1:] == game.ui.reading()
    assert game.ui.control("up").label == "Up the map: Seaside"


def test_a_twist_is_shown_before_its_game():
    game = on_map("add-20-low")
    game.press("play")
    assert not game.asked
    assert "The smaller card wins" in game.words
    game.press("play")
    assert game.asked == [routes.PlayStop("add-20-low")]


def test_a_locked_stop_says_how_it_opens_and_cannot_be_played():
    game = on_map()
    assert game.ui.control("stop-puzzle-1").label == "Puzzle, 7 plus 2, Locked"
    press_stop(game, "puzzle-1")
    assert "it opens" in game.words
    assert game.ids == ["ok"]


@pytest.mark.parametrize("size", [TINY, TURNED, (412, 915), (640, 360), (1024, 768), (1280, 720)])
def test_the_arrow_reaches_every_stop_of_every_world(size):
    game, seen = on_map(size=size), set()
    game.app.change_settings(reduced_motion=True)
    while True:
        seen |= stops_shown(game)
        assert not list(layout_faults(game.ui, game.display.frame.zoom))
        if "up" not in game.ids:
            break
        game.press("up")
    assert seen == set(STOP_NAMED)
    assert game.scene.world is World.SPACE
    game.press("play")
    assert (game.scene.world, game.asked) == (World.MEADOW, [])


@pytest.mark.parametrize("size", [TINY, TURNED])
def test_the_map_opens_at_the_balloon(size):
    game = Driver(size)
    for stop in stops_of(World.BALI):
        open_map(game, stop.id)
        assert game.ui.control(f"stop-{stop.id}").label.endswith("My balloon")


def test_left_from_play_goes_to_a_stop_and_not_across_the_screen():
    game = on_map(size=(1024, 768), by="keyboard")
    game.key("left")
    assert game.scene.focus.startswith("stop-")


def test_tab_walks_the_whole_road():
    game, seen = on_map("times-6", by="keyboard"), set()
    for _ in range(len(game.ids) + len(stops_of(World.BALI))):
        game.key("tab")
        game.settle()
        seen.add(game.scene.focus)
    assert {f"stop-{stop.id}" for stop in stops_of(World.BALI)} <= seen


@pytest.mark.parametrize("by", ["touch", "mouse"])
def test_a_drag_pans_from_a_stop_without_opening_it_but_not_from_play(by):
    game = on_map("times-6", by=by)
    x, y = game.ui.control("stop-times-8").box.centre
    game.drag((x, y), (x, y + 100))
    assert game.where == "map"
    assert game.ui.control("stop-times-8").box.centre[1] == pytest.approx(y + 100, abs=2)
    before = game.ui.control("stop-times-8").box
    game.drag(game.ui.control("play").box.centre, (x, y))
    assert game.ui.control("stop-times-8").box == before


def test_the_wheel_pans_as_far_as_the_maps_end():
    game = on_map("times-6")
    before = game.ui.control("stop-times-8").box.centre[1]
    for notches, moved in (1, 60), (-50, 0):
        game.post(pygame.MOUSEWHEEL, precise_y=notches)
        game.tick()
        assert game.ui.control("stop-times-8").box.centre[1] == pytest.approx(before + moved, abs=2)


def test_the_balloon_flies_on_from_the_stop_just_played_and_a_tap_hurries_it():
    game = Driver(TINY)
    open_map(game, "times-2", came_from="canyon-boss")
    assert game.cues == [Cue.BURNER, Cue.CHIME]
    open_map(game, "times-8", came_from="divide-7", settle=False)
    game.wait(0.6)
    assert game.scene.busy
    game.tap_at(2, game.ui.box.h / 2)
    game.tick()
    assert not game.scene.busy
    game.app.change_settings(reduced_motion=True)
    open_map(game, "times-8", came_from="divide-7", settle=False)
    assert not game.scene.busy


def test_hidden_rummy_is_shown_as_star_hunt():
    game = on_map("bali-rummy")
    assert "maps/emblem_rummy" in files_drawn(game)
    game.app.change_settings(hide_rummy=True)
    press_stop(game, "bali-rummy")
    assert "Star Hunt" in game.words
    assert "maps/emblem_rummy" not in files_drawn(game)


def test_the_title_leads_to_any_world_and_only_a_reached_one_has_a_story():
    game = on_map("add-20")
    game.press("worlds")
    assert "story" in game.ids
    game.press("world-aurora")
    assert world_name(World.AURORA) in game.words
    game.press("worlds")
    assert "story" not in game.ids


def test_a_story_can_be_seen_again():
    game = Driver(TINY)
    open_map(game, "add-20")
    game.press("worlds")
    game.press("story", settle=False)
    assert game.where == "story"


def test_the_ways_out():
    game = on_map()
    assert game.ui.control("flight").label.endswith("0 of 4")
    game.walk("hangar", "flight", "facts")
    assert list(map(type, game.asked)) == [routes.Hangar, routes.TodaysFlight, routes.Facts]


@pytest.mark.parametrize("size", [TURNED, (640, 360), (915, 412), (1024, 768), (1280, 720)])
def test_the_worlds_name_lies_over_no_stop_wherever_a_wide_map_is_panned(size):
    game, seen = on_map(size=size), set()
    game.app.change_settings(reduced_motion=True)
    while "up" in game.ids:
        name, view = game.ui.control("worlds").box, game.scene._view
        for stop, point in zip(stops_of(game.scene.world), view.road.stops, strict=True):
            place = view.place(point, game.scene._height(view))
            assert not name.inset(-40 * view.times).holds(*place), stop.id
        seen.add(game.scene.world)
        game.press("up")
    assert seen >= set(World) - {World.SPACE}
    game.press("worlds")
    assert game.where == "worlds"
