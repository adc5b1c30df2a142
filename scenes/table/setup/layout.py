"""Where things stand on the screen before a game."""

from functools import lru_cache
from typing import NamedTuple

from scenes.engine.app import App
from scenes.engine.page import room_on
from scenes.table.characters import FRIEND, bot_rider, character, guest_rider, own_rider
from sprites.characters.avatars import two_children
from sprites.characters.balloons import rig
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture
from sprites.engine.tween import clamp
from sprites.theme import GAP, HIGHLIGHT, PLAYER

NAME_H = 18


class SetupLayout(NamedTuple):
    choices: Box
    # On a low screen the groups of choices stand side by side.
    is_low: bool
    # The chosen rival's basket, its scale, and the room for what it says.
    rim: Point
    scale: float
    speech: Box
    # Beside Play.
    extra: Box
    play: Box


@lru_cache(maxsize=4)
def setup_layout(screen: Box) -> SetupLayout:
    room = room_on(screen)
    if screen.h <= screen.w and room.h < 390:
        bottom, room = room.cut_bottom(52, 5)
        stage, room = room.cut_bottom(min(54, room.h * 0.24), 6)
        extra, play = bottom.cut_left(bottom.w - 76)[0].moved(76, 0).columns(2, GAP)
        speech = stage.cut_left(84)[1]
        return SetupLayout(room, True, (bottom.x + 34, bottom.y + 22), 0.52, speech, extra, play)
    if screen.h > screen.w:
        stage, room = room.cut_top(max(86, room.h * 0.22, room.h - 540), 2)
        scale = round(min(stage.h / 190, stage.w / 440), 2)
        rim = stage.x + 84 * scale, stage.bottom - 54 * scale
        speech = stage.cut_left(168 * scale + 6)[1]
    else:
        stage, room = room.cut_left(room.w * 0.34, 2 * GAP)
        room = room.at_most(h=520)
        speech, stage = stage.at_most(h=560).cut_bottom(88, GAP)
        scale = round(min(stage.h / 372, stage.w / 180), 2)
        rim = stage.centre[0], stage.bottom - 60 * scale
    bottom, room = room.cut_bottom(clamp(room.h * 0.14, 56, 72), GAP)
    extra, play = bottom.cut_left(bottom.w * 0.38, GAP)
    return SetupLayout(room, False, rim, scale, speech, extra, play)


def under_heading(box: Box) -> tuple[Box, Box]:
    """The heading's place, and the rest."""
    return box.cut_top(clamp(box.h * 0.15, 20, 30), 4)


def rival_face(opponent: str, place: Box, chosen: bool) -> Picture:
    head = two_children if opponent == FRIEND else character(opponent).head
    size = round(min(place.w - 6, place.h - NAME_H / 2 - 2))
    if chosen:
        return medallion(head, size, HIGHLIGHT, Mood.HAPPY)
    return medallion(head, size, PLAYER if opponent == FRIEND else bot_rider(opponent).colour)


def rival_rig(app: App, opponent: str, scale: float) -> Picture:
    rider = guest_rider(1, [own_rider(app.player)]) if opponent == FRIEND else bot_rider(opponent)
    return rig(rider, Mood.CALM, scale)
