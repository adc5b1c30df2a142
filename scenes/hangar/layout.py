"""Where the parts of the hangar stand."""

from functools import lru_cache
from typing import NamedTuple

from scenes.engine.page import CORNER_H
from sprites.engine.box import Box, Point
from sprites.engine.tween import clamp
from sprites.hangar.room import DOOR_TOP, DOOR_WIDTH, STAND_BOTTOM
from sprites.theme import GAP, TARGET

_TABS_A_SIDE = 4
_CARD_GAP = 6
# Two arrows fit beside one row.
_CARD_H = 2 * TARGET + _CARD_GAP
_NARROWEST_CARD, _ROOMY_CARD = 57, 78
_TWO_ROWS_FROM = 760


class Layout(NamedTuple):
    # The middle of the stand, and the size of the room and the balloon.
    stand: Point
    scale: float
    title: Box
    purse: Box
    tabs: list[Box]
    counter: Box
    cards: list[Box]
    # The previous page's, then the next one's.
    arrows: list[Box]
    action: Box


@lru_cache(maxsize=4)
def layout_for(screen: Box, edge: float) -> Layout:
    bar = screen.inset(edge, edge - 2).cut_top(CORNER_H)[0]
    purse = bar.cut_right(92)[0].at_most(h=38)
    action_h = clamp(screen.h * 0.085, 54, 68)
    if screen.h > screen.w:
        rows = 2 if screen.h >= _TWO_ROWS_FROM else 1
        counter, room = screen.cut_bottom(rows * (_CARD_H + _CARD_GAP) + edge + GAP)
        shelf = counter.inset(edge, 0).cut_top(GAP + _CARD_GAP)[1].cut_bottom(edge)[1]
        action, room = room.cut_bottom(action_h + GAP, 2)
        action = action.cut_top(action_h)[0].inset(edge, 0)
        stage, title = room.cut_top(bar.bottom - GAP)[1], bar.inset(purse.w + GAP, 4)
    else:
        room, counter = screen.cut_left(max(screen.w * 0.54, screen.w - 520))
        shelf = counter.inset(edge).cut_left(_CARD_GAP)[1].cut_top(CORNER_H - 4)[1]
        title = Box(shelf.x, bar.y + 4, purse.x - shelf.x - GAP, bar.h - 8)
        action, shelf = shelf.at_most(h=480).cut_bottom(action_h, GAP * 1.5)
        stage, rows = room.inset(0, GAP / 2), int(clamp(shelf.h // 88, 2, 3))
    scale = round(min(stage.h / (STAND_BOTTOM - DOOR_TOP), stage.w / DOOR_WIDTH), 2)
    stand = stage.centre[0], stage.bottom - STAND_BOTTOM * scale
    arrows, shelf = shelf.at_most(640).cut_right(TARGET, _CARD_GAP)
    across = int((shelf.w + _CARD_GAP) / (_ROOMY_CARD + _CARD_GAP))
    across = max(across, min(4, int((shelf.w + _CARD_GAP) / (_NARROWEST_CARD + _CARD_GAP))))
    walls = Box(room.x, bar.bottom + 2, room.w, stage.bottom - bar.bottom - 2).inset(edge - 2, 0)
    return Layout(
        stand,
        scale,
        title,
        purse,
        _tabs(walls.at_most((DOOR_WIDTH + 130) * scale), scale),
        counter,
        shelf.grid(across * rows, across, _CARD_GAP),
        arrows.at_most(h=_CARD_H * 1.5).rows(2, _CARD_GAP),
        action.at_most(340),
    )


def _tabs(walls: Box, scale: float) -> list[Box]:
    """Down the left wall, and then the right."""
    side = round(clamp(54 * scale, 52, 72))
    walls = walls.at_most(h=_TABS_A_SIDE * (side + GAP))
    sides = walls.cut_left(side)[0], walls.cut_right(side)[0]
    return [tab for each in sides for tab in each.rows(_TABS_A_SIDE, _CARD_GAP)]
