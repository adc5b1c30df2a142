"""A map holds any number of stops, fills any screen, and stays cheap to draw."""

from itertools import combinations
from math import dist

import pygame
import pytest

from game.journey.stops import stops_of
from game.journey.world import World
from game.progress.journey import Medal
from scenes.journey.map_view import view_of
from sprites.engine.canvas import Canvas
from sprites.engine.group import Placed, arts_in
from sprites.journey.maps.drawing import draw_map, map_pictures
from sprites.journey.maps.road import CELL, road_for
from sprites.journey.medals import medal
from tests.sprites.test_worlds import area_on_screen, shows_through, turned_or_stretched


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


@pytest.mark.parametrize("w", [360, 600, 1200])
def test_a_road_climbs_and_keeps_its_stops_apart(w):
    for count in range(1, 41):
        stops = road_for(count, w).stops
        assert len(stops) == count
        assert all(dist(*pair) >= CELL for pair in combinations(stops, 2))
        assert all(abs(x) + CELL / 2 < w / 2 for x, _ in stops)
        assert [y for _, y in stops] == sorted((y for _, y in stops), reverse=True)


@pytest.mark.parametrize("world", World)
@pytest.mark.parametrize("size", [(320, 568), (1000, 562)])
def test_a_map_leaves_no_gap_and_is_cheap_without_a_graphics_card(world, size):
    screen = size[0] * size[1]
    view = view_of(Canvas(*size).box, len(stops_of(world)))
    for height in {view.top, view.bottom}:
        canvas = Canvas(*size)
        draw_map(canvas, world, view.road, view.times, view.place((0, 0), height)[1])
        assert not shows_through(canvas)
        assert area_on_screen(canvas.placed, canvas.box) < (2.9 if canvas.portrait else 2.3)
        assert sum(art.w * art.h for art in turned_or_stretched(canvas.placed)) < screen / 5
    textures = set(arts_in(map(Placed, map_pictures(world, view.road, size[0], view.times))))
    assert sum(art.w * art.h for art in textures) < screen * 3


def test_the_medals_differ_in_shape_and_an_unearned_one_in_look():
    pictures = [
        medal(kind, 24, is_earned).paint(1) for kind in Medal for is_earned in (True, False)
    ]
    assert len({each.get_buffer().raw for each in pictures}) == len(pictures)
    assert len({pygame.mask.from_surface(each).count() for each in pictures[::2]}) == len(Medal)
