"""Choose the size of a Race, by an example sum and the goal."""

from collections.abc import Callable
from functools import partial

from game.pushpop.rules import PRESETS
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.page import page
from scenes.pushpop.presets import OFFERS, PARTY, preset_name
from scenes.pushpop.sitters import world_for
from sprites.engine.box import Box
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import postcard
from sprites.maths.equation import equation
from sprites.theme import GAP, HIGHLIGHT, INK, PANEL_LIGHT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import Style, chosen_mark, pill, tile

# The thesis's own game.
_ORIGINAL = "classic"
_TALLEST_TILE, _FLAG_H = 210, 22
# What the sum and the goal need, and the least that is worth a picture above them.
_WORDS_H, _LEAST_PICTURE = 76, 34


def size_label(preset: str) -> str:
    return f"{preset_name(preset)}: {sum_text(*OFFERS[preset], False)}"


def draw_size(ui: Ui, face: Box, preset: str) -> None:
    goal, above = face.inset(5).at_most(h=96).cut_bottom(clamp(face.h * 0.32, 24, 32))
    equation(ui, sum_terms(*OFFERS[preset], False), above.inset(4, 0), 40)
    icon = icons.people if preset == PARTY else icons.flag
    pill(ui, preset_name(preset), goal, Style(PANEL_LIGHT, WHITE), 16, icon)


class SizePicker(Menu):
    """It closes itself, and then calls `choose`. Back chooses nothing."""

    name = "sizes"

    def __init__(self, app: App, current: str, choose: Callable[[str], None]) -> None:
        super().__init__(app)
        self._current, self._choose = current, choose

    def _pick(self, preset: str) -> None:
        self.app.stack.pop()
        self._choose(preset)

    def draw(self, ui: Ui) -> None:
        across = 2 if ui.portrait else 4
        down = -(-len(PRESETS) // across)
        room = page(self, ui, _("Which sums?")).at_most(h=down * _TALLEST_TILE)
        for preset, place in zip(PRESETS, room.grid(len(PRESETS), across, GAP), strict=True):
            pick, chosen = partial(self._pick, preset), preset == self._current
            note = _("Original game") if preset == _ORIGINAL else ""
            label = ". ".join(filter(None, (size_label(preset), note)))
            face = tile(ui, Control(preset, place, label, pick, chosen=chosen, default=chosen))
            words, above = face.cut_bottom(_WORDS_H)
            if has_picture := above.h >= _LEAST_PICTURE:
                above = above.inset(5).cut_bottom(-8)[1]
                world = world_for(PRESETS[preset])
                ui.put(postcard(world, round(above.w), round(above.h)), above.centre)
            draw_size(ui, words if has_picture else face, preset)
            if note:
                flag = face.inset(GAP).cut_top(_FLAG_H)[0]
                pill(ui, note, flag, Style(HIGHLIGHT, INK), 15)
            if chosen:
                chosen_mark(ui, face)
