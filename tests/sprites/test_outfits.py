"""Everything from the hangar has art of its own, which keeps to the rig's room."""

import pygame
import pytest

from game.progress.outfit import Outfit
from sprites.characters.avatars import AVATARS
from sprites.characters.balloons import ENVELOPE_RADIUS, RIG_TOP, Rider, envelope, rig, silhouette
from sprites.characters.faces import Mood
from sprites.characters.pets import pet_art
from sprites.characters.pops import pop_effect, pop_pieces
from sprites.characters.thumbnails import thing_art
from sprites.characters.trails import flying_trail, resting_trail
from sprites.characters.wardrobe import things_drawn
from sprites.engine.canvas import Canvas
from sprites.engine.extent import bounds
from sprites.engine.group import Placed, arts_in, group
from sprites.theme import PLAYER, SEAT_COLOURS, WHITE

THINGS = [(shelf, name) for shelf in Outfit._fields for name in things_drawn(shelf)]
UNKNOWN = Outfit(*["from-next-year"] * len(Outfit._fields))


def arts(picture):
    return set(arts_in([Placed(picture)]))


def pixels_of(art, colour):
    return pygame.mask.from_threshold(art.paint(1), colour, (40, 40, 40)).count()


def in_play(outfit, t=0.4):
    """A rig, in flight and popping something."""
    canvas = Canvas(360, 640)
    flying_trail(canvas, outfit.trail, (100, 500), (100, 300), 1, t)
    canvas.put(rig(Rider("", AVATARS[0], PLAYER, outfit), Mood.CALM, 1), (100, 244))
    pop_effect(canvas, outfit.pop, (200, 200), 50, t)
    return group(canvas.placed)


@pytest.mark.parametrize(("shelf", "name"), THINGS)
def test_a_thing_brings_art_of_its_own_that_paints(shelf, name):
    own = arts(in_play(Outfit(**{shelf: name}))) - arts(in_play(Outfit()))
    assert any(art.details[0] == f"hangar/{shelf}/{name}" for art in own)
    assert all(pygame.mask.from_surface(art.paint(1), 60).count() for art in own)


def test_an_unknown_thing_gives_the_usual_look():
    assert in_play(UNKNOWN) == in_play(Outfit())
    for shelf, name in UNKNOWN._asdict().items():
        assert thing_art(shelf, name, 60) == thing_art(shelf, "", 60)


def test_every_thumbnail_is_different_and_fills_its_square():
    thumbnails = [thing_art(shelf, name, 60) for shelf, name in THINGS]
    assert len(set(thumbnails)) == len(THINGS)
    for box in map(bounds, thumbnails):
        assert (*box.centre, max(box.w, box.h)) == pytest.approx((0, 0, 60), abs=0.01)


def test_nothing_strays_far_from_the_rig():
    for shelf, name in THINGS:
        box = bounds(rig(Rider("", AVATARS[2], PLAYER, Outfit(**{shelf: name})), Mood.CALM, 1))
        assert box.y >= RIG_TOP - 16, name
        assert max(-box.x, box.right) <= ENVELOPE_RADIUS + 14, name


@pytest.mark.parametrize("name", things_drawn("balloon"))
def test_a_balloon_shows_its_seats_colour_and_glows_in_its_own_shape(name):
    skin, glow = envelope(80, SEAT_COLOURS[2], name), silhouette(80, name)
    assert pixels_of(skin, SEAT_COLOURS[2]) > 400
    assert pixels_of(glow, WHITE) >= pygame.mask.from_surface(skin.paint(1)).count()


@pytest.mark.parametrize("name", things_drawn("pet"))
def test_a_pet_shares_its_riders_mood(name):
    moods = Mood.CALM, Mood.HAPPY, Mood.WORRIED, Mood.SURPRISED
    assert len({frozenset(arts(pet_art(name, mood))) for mood in moods}) == len(moods)


@pytest.mark.parametrize("name", ["", *things_drawn("trail")])
def test_a_bought_trail_shows_on_the_way_down_with_the_art_that_it_has_at_rest(name):
    canvas = Canvas(360, 640)
    flying_trail(canvas, name, (100, 100), (100, 300), 0.7, 0.5)
    assert set(arts_in(canvas.placed)) == (arts(resting_trail(name, 0.7)) if name else set())


@pytest.mark.parametrize("name", things_drawn("pop"))
def test_a_pop_comes_and_goes_with_the_art_that_it_lists(name):
    canvas = Canvas(360, 640)
    for t in (0, 1):
        pop_effect(canvas, name, (200, 200), 50, t)
    assert canvas.placed == []
    for t in (0.2, 0.6):
        pop_effect(canvas, name, (200, 200), 50, t)
    assert set(arts_in(canvas.placed)) == set(pop_pieces(name, 50))
