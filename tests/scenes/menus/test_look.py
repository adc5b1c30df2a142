"""The menus' pictures: what is ready ahead of a tap, and what stays in its place."""

from itertools import chain

import pytest

from game.maths.cards import Op
from game.progress.rewards import Badge
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Placed, arts_in
from sprites.engine.svg import paint_svg
from sprites.journey import garden
from sprites.journey.badges import medal
from tests.scenes.driver import Driver
from tests.scenes.faults import SIZES, lay_out


def characters_in(placed):
    drawn = (art for art in arts_in(placed) if art.painter is paint_svg)
    return {art for art in drawn if art.details[0].startswith(("cast/", "balloon/"))}


@pytest.mark.parametrize("size", ["phone-tiny", "phone-turned", "projector"])
def test_no_character_is_painted_on_the_way_to_choosing_an_opponent(size):
    game = Driver()
    for control in ("games", "pushpop", "level3", "friend"):
        before, _ = lay_out(game.app, SIZES[size])
        rehearsed = chain.from_iterable(before.rehearsal(before.box))
        ready = characters_in([*before.placed, *map(Placed, [*before.upcoming, *rehearsed])])
        game.press(control)
        needed = characters_in(lay_out(game.app, SIZES[size])[0].placed)
        assert needed and needed <= ready, control


def test_every_badge_and_every_stage_of_a_plant_has_its_own_picture():
    arts = [medal(badge, 40) for badge in Badge]
    arts += [garden.plant(Op.ADD, growth, 40) for growth in range(3)]
    arts += [garden.plant(op, 3, 40) for op in Op]
    assert len({art.paint(1).get_buffer().raw for art in arts}) == len(arts)


def test_a_road_passes_through_every_stop():
    canvas = Canvas(300, 400)
    stops = [cell.centre for cell in garden.winding(Box(0, 0, 300, 400), 12, 3, 0)]
    garden.road(canvas, stops, 20)
    pebbles = {(round(each.x), round(each.y)) for each in canvas.placed[0].art.placed}
    assert set(stops) <= pebbles
