"""What points or talks at a table covers nothing that a child must read."""

from dataclasses import replace

import pygame
import pytest

from game.core.session import Seat
from game.progress.outfit import Outfit
from game.pushpop.rules import PRESETS
from sprites.engine.box import Box
from sprites.engine.lettering import paint_line
from tests.scenes.driver import Driver
from tests.scenes.faults import SIZES, lay_out
from tests.scenes.painting import flat, paint
from tests.scenes.pushpop.tables import new_table


def pixels_of(wanted, placed, frame):
    others = [each for each in placed if each not in wanted]
    whole, without = paint(placed, frame), paint(others, frame)
    changed = pygame.mask.from_threshold(whole, 0, (40, 40, 40, 255), without)
    changed.invert()
    assert changed.count()
    return changed


@pytest.mark.parametrize("size", ["phone-tiny", "phone-tiny-turned", "window", "projector"])
def test_the_lessons_hand_covers_no_cards_number(size):
    game = Driver(taught=False)
    game.press("play")
    ui, frame = lay_out(game.app, SIZES[size])
    placed, frame = flat(ui.placed), frame._replace(scale=1)
    hand = [each for each in placed if "pointing_hand" in str(each.art.details)]
    bare = [each for each in placed if each not in hand]
    writing = [each for each in bare if each.art.painter is paint_line]
    assert not pixels_of(hand, placed, frame).overlap(pixels_of(writing, bare, frame), (0, 0))


@pytest.mark.parametrize("size", ["phone-tiny", "phone-small", "phone", "tablet"])
@pytest.mark.parametrize("balloon", ["", "unicorn"])
def test_a_greeting_among_four_balloons_covers_no_name(size, balloon):
    game, rules = Driver(), replace(PRESETS["party"], start=6, cap=7, preset=None)
    bots = Seat("level2"), Seat("level4"), Seat("level3")
    game.app.stack.reset(new_table(game.app, rules, bots))
    game.settle()
    table = game.step.table
    table.riders = tuple(each._replace(outfit=Outfit(balloon)) for each in table.riders)
    ui, _frame = lay_out(game.app, SIZES[size])
    placed = flat(ui.placed)
    (tail,) = [each for each in placed if "ui/tail" in str(each.art.details)]
    names = [
        Box.around((each.x, each.y), each.art.w, each.art.h)
        for each in placed
        if each.art.painter is paint_line and each.art.details[0] in ("Zig", "Hoot", "Momo")
    ]
    assert len(names) == len(bots)
    # The tail hangs from the bubble's lower edge.
    assert tail.angle == 90
    assert all(name.y > tail.y for name in names)
