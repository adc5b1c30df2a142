"""The menus' pictures: what is ready ahead of a tap, and what stays in its place."""

from itertools import chain

import pytest

from sprites.engine.group import Placed, arts_in
from sprites.engine.svg import paint_svg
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
