"""A volume in the settings: a row of balloons, as many blown up as it is loud."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scenes.engine.i18n import _
from sprites.characters.balloons import envelope
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.shapes import disc
from sprites.engine.tween import lerp
from sprites.engine.ui import Control, Ui
from sprites.theme import FAINT, TARGET
from sprites.widgets import icons
from sprites.widgets.boards import Mark, board, mark_row
from sprites.widgets.buttons import DARK, round_button

STEPS = 5
_TITLE_H = 44


class Volume(NamedTuple):
    id: str
    label: str
    mark: Mark
    level: int


def reading(label: str, level: int) -> str:
    return f"{label}: {level} / {STEPS}"


def draw_volume(ui: Ui, box: Box, volume: Volume, change: Callable[[int], None]) -> None:
    board(ui, box, 22)
    title, row = box.inset(0, 3).cut_top(min(_TITLE_H, box.h - 6 - TARGET))
    since = len(ui.writings)
    ui.text(volume.label, mark_row(ui, title, volume.mark), 21, align=LEFT)
    ui.read_as(since, reading(volume.label, volume.level))
    softer, rest = row.inset(8, 0).cut_left(TARGET, 6)
    louder, meter = rest.cut_right(TARGET, 6)
    _draw_meter(ui, meter.at_most(300), volume)
    for place, step, word, icon in (
        (softer, -1, _("Softer"), icons.minus),
        (louder, 1, _("Louder"), icons.plus),
    ):
        action = partial(change, min(max(volume.level + step, 0), STEPS))
        name, label = f"{volume.id}{step:+}", f"{volume.label}: {word}"
        round_button(ui, Control(name, place, label, action, repeats=True), icon, DARK)


def _draw_meter(ui: Ui, box: Box, volume: Volume) -> None:
    for index, place in enumerate(box.columns(STEPS)):
        radius = round(min(place.w, place.h) * lerp(0.3, 0.48, index / (STEPS - 1)))
        balloon = envelope(radius, volume.mark.colour)
        ui.upcoming.append(balloon)
        ui.put(balloon if index < volume.level else disc(12, FAINT), place.centre)
