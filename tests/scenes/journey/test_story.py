from dataclasses import replace

import pytest

from game.journey.stops import STOP_NAMED, STOPS
from game.journey.stories import Part, Story, stories_due
from game.journey.travel import after_game, moved_to
from game.journey.world import World
from game.progress.journey import Journey, Medal
from scenes.journey.rivals import rival_rider
from scenes.journey.story import Telling, cast_of, replay_story, script_of, tell_stories
from scenes.journey.voyage import fly_to
from scenes.table.banter import Occasion, line_for
from scenes.table.characters import CHARACTERS, GUEST_BOT, RESIDENTS, character, opponents
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Placed, arts_in
from sprites.stories.acting import Performance
from sprites.stories.script import Flyer
from tests.scenes.driver import Driver

STORIES = [Story(world, part) for world in World for part in (Part.OPENING, Part.ENDING)]
STORIES.append(Story(World.SPACE, Part.FINALE))


def having_won(*names):
    journey = Journey()
    for name in names:
        journey = after_game(journey, STOP_NAMED[name], {Medal.WIN})
    return journey


def due(journey):
    return [story.id for story in stories_due(journey)]


def telling(journey, **options):
    game, called = Driver(**options), []
    game.app.change_player(lambda player: replace(player, journey=journey))
    tell_stories(game.app, lambda: called.append(game.where))
    return game, called


def test_every_rival_has_a_face_and_a_voice_of_their_own():
    names = {stop.rival for stop in STOPS}
    assert len({character(name).head for name in names}) == len(names)
    assert len({line_for(name, Occasion.HELLO, 0) for name in names}) == len(names)
    assert [name for name in names if character(name) is character(GUEST_BOT)] == ["robo"]
    assert not RESIDENTS.keys() & {*CHARACTERS, *opponents(Driver().app)}


def test_only_bosses_wear_crowns():
    assert all((rival_rider(stop).outfit.hat == "crown") == stop.is_boss for stop in STOPS)


def test_a_child_is_due_only_the_stories_that_they_have_come_to():
    assert due(moved_to(Journey(), World.BALI)) == ["bali-opening"]
    assert due(having_won("meadow-boss")) == ["meadow-ending", "seaside-opening"]
    assert due(having_won("space-boss")) == ["space-ending"]
    assert due(having_won("space-boss", "finale")) == ["space-ending", "space-finale"]


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_stories_are_told_in_order_and_only_once(by):
    game, called = telling(having_won("meadow-boss"), by=by)
    game.settle()
    assert (game.where, game.scene.world, game.ids) == ("story", World.MEADOW, ["onward"])
    assert Cue.WIN in game.cues
    game.press("onward")
    assert (game.scene.world, called) == (World.SEASIDE, [])
    assert "lighthouse" in game.app.host.announced[-1]
    game.press("onward")
    assert called == ["title"]
    tell_stories(game.app, lambda: called.append("at once"))
    assert (called[-1], game.where) == ("at once", "title")


def test_a_reload_tells_again_only_the_story_that_was_cut_short():
    game, _ = telling(having_won("meadow-boss"))
    game.press("onward", settle=False)
    game.wait(2)
    game.app.saves.flush()
    assert due(Driver().app.player.journey) == ["seaside-opening"]


def test_a_tap_hurries_a_story_but_a_double_tap_neither_skips_nor_leaves_it():
    game, called = telling(Journey())
    game.tap_at(200, 200)
    game.wait(2)
    assert game.ids == []
    game.tap_at(200, 200)
    game.wait(0.8)
    assert (game.ids, called) == (["onward"], [])


def test_reduced_motion_gets_the_last_moment_as_a_still():
    game = Driver()
    game.app.change_settings(reduced_motion=True)
    tell_stories(game.app, print)
    game.tick()
    assert (game.ids, game.scene.second) == (["onward"], game.scene.seconds)
    assert "windmill" in game.words


@pytest.mark.parametrize(("won", "parts"), [((), 1), (("meadow-boss",), 2)])
def test_a_replay_gives_no_ending_away(won, parts):
    game = Driver()
    game.app.change_player(lambda player: replace(player, journey=having_won(*won)))
    replay_story(game.app, World.MEADOW)
    for _ in range(parts):
        game.wait(0.4)
        assert game.where == "story"
        game.key("escape")
    assert game.where == "title"


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.id)
def test_a_story_is_short_keeps_moving_lists_its_art_and_ends_with_everyone_in_sight(story):
    app, script, box = Driver().app, script_of(story), Box(0, 0, 320, 470)
    assert 5 <= Telling(app, [story], print).seconds <= 8
    performance = Performance(script, cast_of(story, app.player), box)
    listed, frames = set(arts_in(map(Placed, performance.pictures))), []
    for second in (1, 2, 3, 4, 5, script.seconds):
        performance.draw(canvas := Canvas(box.w, box.h), second)
        frames.append(tuple(canvas.placed))
        drawn = {art for art in arts_in(canvas.placed) if "stories/" in str(art.details)}
        assert drawn and drawn <= listed
    assert len(set(frames)) == len(frames)
    flyers = [each for each in frames[-1] if "cast/" in str(list(arts_in([each])))]
    assert len(flyers) == sum(isinstance(each.look, Flyer) for each in script.actors)
    assert all(box.holds(each.x, each.y) for each in flyers)


@pytest.mark.parametrize("world", [World.MEADOW, World.CANYON, World.SPACE])
def test_the_voyage_passes_each_world_below_and_ends_by_itself(world):
    game, called, seen = Driver(), [], set()
    fly_to(game.app, world, lambda: called.append(game.where))
    while game.where == "voyage":
        game.tick()
        seen |= {str(art.details[0]) for art in arts_in(game.ui.placed)}
        assert getattr(game.scene, "age", 0) <= 4
    passed = [each for each in World if f"worlds/{each.value}/sky" in seen]
    assert passed == list(World)[: list(World).index(world) + 1]
    assert called == ["title"]


def test_with_reduced_motion_the_voyage_is_a_still_of_the_landing():
    game, called = Driver(), []
    game.app.change_settings(reduced_motion=True)
    fly_to(game.app, World.BALI, lambda: called.append(True))
    game.tick()
    first = list(game.ui.placed)
    game.wait(1)
    assert game.ui.placed == first
    assert "Bali Terraces" in game.words
    game.wait(1.5)
    assert called == [True]
