"""The frame that menu screens share."""

from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.boards import title_plate
from sprites.widgets.buttons import round_button

CORNER_W, CORNER_H = 60, 54


def margin(ui: Ui) -> float:
    return margin_on(ui.box)


def margin_on(screen: Box) -> float:
    return GAP if min(screen.w, screen.h) < 380 else 14


def room_on(screen: Box) -> Box:
    """What a page leaves under its title."""
    edge = margin_on(screen)
    rest = screen.inset(edge, edge - 2).cut_top(CORNER_H, edge - 2)[1]
    return rest.at_most(520 if screen.h > screen.w else 940)


def page(scene: Scene, ui: Ui, title: str) -> Box:
    """Draws the title and a Back button. Returns the room that is left."""
    edge = margin(ui)
    bar = ui.box.inset(edge, edge - 2).cut_top(CORNER_H)[0]
    place = bar.cut_left(CORNER_H - 2)[0].at_most(h=CORNER_H - 2)
    round_button(ui, Control("back", place, _("Back"), scene.back), icons.back)
    if title:
        title_plate(ui, title, bar.inset(CORNER_W + 2, 0), 24)
    return room_on(ui.box)


def between_corners(bar: Box) -> Box:
    """The part of a top bar that its two buttons leave free."""
    return bar.inset(CORNER_W + 4, 0)


def top_right(ui: Ui) -> Box:
    """The place of a button that mirrors Back."""
    edge = margin(ui)
    return Box(ui.box.w - edge - CORNER_W, edge - 2, CORNER_W, CORNER_H)
