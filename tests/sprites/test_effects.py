from itertools import pairwise
from math import dist

import pygame
import pytest

from sprites.engine import effects
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import arts_in
from sprites.engine.outlined import outlined
from sprites.theme import HIGHLIGHT, INK, PLAYER, WHITE

ROOM, MIDDLE = Box(20, 60, 320, 400), (180, 260)
MOMENTS = [step / 200 for step in range(1, 200)]
EFFECTS = {
    "sparkles": lambda canvas, t: effects.sparkles(canvas, MIDDLE, 80, t, 40),
    "confetti": lambda canvas, t: effects.confetti(canvas, ROOM, t),
    "burst": lambda canvas, t: effects.burst(canvas, MIDDLE, 50, PLAYER, "Pop!", t),
    "starburst": lambda canvas, t: effects.starburst(canvas, MIDDLE, 30, t),
    "whoosh": lambda canvas, t: effects.whoosh(canvas, MIDDLE, (180, 260 - 200 * t), 50, t),
    "big_words": lambda canvas, t: effects.big_words(canvas, "+2", MIDDLE, 54, t),
}


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def placed(name, t):
    canvas = Canvas(360, 640)
    EFFECTS[name](canvas, t)
    return canvas.placed


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_shows_only_while_it_is_under_way(name):
    assert placed(name, 0.5) and not placed(name, 0) and not placed(name, 1)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_moves_a_few_pictures_and_makes_no_new_ones(name):
    frames = [placed(name, t) for t in MOMENTS]
    assert max(map(len, frames)) <= 12
    assert len({each.art for frame in frames for each in frame}) <= 12
    assert len({art for frame in frames for art in arts_in(frame)}) <= 32


@pytest.mark.parametrize("start", [(60, 400), (300, 100), MIDDLE])
def test_a_balloon_whizzes_about_the_room_until_nothing_is_left(start):
    assert effects.whizz(start, ROOM, 0) == (start, 0, 1)
    assert effects.whizz(start, ROOM, 1)[2] == 0
    path = [effects.whizz(start, ROOM, t)[0] for t in MOMENTS]
    assert all(ROOM.holds(*point) for point in path)
    steps = [dist(*pair) for pair in pairwise(path)]
    assert max(steps) < 20 and sum(steps) > 2 * ROOM.h


def test_outlined_words_are_gold_in_ink_in_white_and_are_not_cut_off():
    image = outlined("¡Ganó!", 40).paint(2)
    for colour in (HIGHLIGHT, INK, WHITE):
        assert pygame.mask.from_threshold(image, colour, (4, 4, 4)).count() > 500
    assert image.get_rect().inflate(-2, -2).contains(image.get_bounding_rect())
