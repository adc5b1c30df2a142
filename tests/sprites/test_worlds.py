"""The worlds fill any screen, and stay cheap to draw."""

import pygame
import pytest

from game.journey.world import World
from scenes.engine.display import Frame
from sprites.engine.ambient import Channel
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, arts_in
from sprites.rummy21.vista import vista
from sprites.worlds.drawing import draw_world, pictures_of
from tests.scenes.painting import flat, paint

SHAPES = (320, 568), (412, 915), (640, 360), (840, 360)
every_world = pytest.mark.parametrize("world", World)


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


def drawn(world, size, horizon=0.72, climb=0):
    canvas = Canvas(*size)
    draw_world(canvas, world, horizon, climb)
    return canvas


def shows_through(canvas, clock=None):
    """Whether what lies behind the canvas's pictures makes a difference to any pixel."""
    frame, shots = Frame(canvas.box.w, canvas.box.h, 1, 1), []
    for colour in ("#000000", "#FFFFFF"):
        behind = Canvas(frame.w, frame.h)
        behind.veil(colour)
        shots.append(paint(behind.placed + canvas.placed, frame, clock))
    alike = pygame.mask.from_threshold(shots[0], 0, (24, 24, 24, 255), shots[1])
    return alike.count() < frame.w * frame.h


def area_on_screen(placed, box):
    total = 0
    for each in flat(placed):
        art, (dx, dy) = each.art, each.art.offset
        rect = pygame.FRect(Box.around((each.x + dx, each.y + dy), art.w, art.h)).clip(box)
        total += rect.w * rect.h
    return total / (box.w * box.h)


def turned_or_stretched(placed):
    for each in placed:
        if each.angle or (each.stretch_x, each.stretch_y) != (1, 1):
            yield from arts_in([each])
        elif isinstance(each.art, Group):
            channels = {wave.channel for wave in each.art.motion}
            slow = channels & {Channel.ANGLE, Channel.WIDTH, Channel.HEIGHT}
            yield from arts_in([each]) if slow else turned_or_stretched(each.art.placed)


@every_world
@pytest.mark.parametrize("size", [(320, 568), (840, 360)])
def test_a_world_leaves_no_gap(world, size):
    for horizon, climb, clock in (
        (0, 0, None),
        (0, 0.15, 5),
        (0, 0.6, 15),
        (0.8, 0, 5),
        (1, 1, 15),
    ):
        assert not shows_through(drawn(world, size, horizon, climb), clock), (horizon, climb)


@pytest.mark.parametrize("size", [(320, 57), (396, 57), (360, 123), (880, 209)])
def test_rummys_view_leaves_no_gap(size):
    canvas = Canvas(*size)
    vista(canvas, canvas.box, canvas.box.centre[0])
    assert not shows_through(canvas)


@every_world
def test_the_horizon_and_the_climb_only_move_what_was_made_ready(world):
    ready = pictures_of(world, Box(0, 0, 360, 640))
    assert len(ready) <= 6
    for horizon, climb in ((0.62, 0), (0.7, 0.5), (0.8, 1)):
        assert [each.art for each in drawn(world, (360, 640), horizon, climb).placed] == ready


def test_nearer_land_falls_away_faster():
    low, high = (drawn(World.MEADOW, (360, 640), climb=climb).placed for climb in (0, 1))
    sky, _, far, middle, near = (
        after.y - before.y for before, after in zip(low, high, strict=True)
    )
    assert 0 < sky < far < middle < near


@every_world
@pytest.mark.parametrize("size", SHAPES)
def test_a_world_is_cheap_without_a_graphics_card(world, size):
    canvas, screen = drawn(world, size), size[0] * size[1]
    textures = set(arts_in(map(Placed, pictures_of(world, canvas.box))))
    assert area_on_screen(canvas.placed, canvas.box) < (2.9 if canvas.portrait else 2.3)
    assert sum(art.w * art.h for art in turned_or_stretched(canvas.placed)) < screen / 5
    assert sum(art.w * art.h for art in textures) < screen * 3
