"""The frame that menu screens share."""

from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.scenery import landscape
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import button

CORNER_W, CORNER_H = 60, 54


def margin(ui: Ui) -> float:
    return GAP if min(ui.box.w, ui.box.h) < 380 else 14


def page(scene: Scene, ui: Ui, title: str) -> Box:
    """Draws the hills, the title and a Back button. Returns the room that is left."""
    landscape(ui, ui.box, 64)
    edge = margin(ui)
    bar, rest = ui.box.inset(edge, edge - 2).cut_top(CORNER_H, edge - 2)
    place = bar.cut_left(CORNER_W)[0]
    button(ui, Control("back", place, _("Back"), scene.back), icon=icons.back)
    ui.text(title, bar.inset(CORNER_W + 4, 0), 28)
    return rest.at_most(520 if ui.portrait else 940)


def top_right(ui: Ui) -> Box:
    """The place of a button that mirrors Back."""
    edge = margin(ui)
    return Box(ui.box.w - edge - CORNER_W, edge - 2, CORNER_W, CORNER_H)
