"""The child's own page: the map, the badges, and the balloons and card backs to choose from."""

from functools import partial

from game.maths.cards import Op
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, ngettext, number
from scenes.engine.page import CORNER_H, CORNER_W, margin, page
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from scenes.journey.islands import sky_map
from scenes.journey.sending import send_control
from scenes.table.characters import drawable_name
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.group import Picture
from sprites.engine.lettering import width
from sprites.engine.shapes import plate, star
from sprites.engine.ui import Control, Ui
from sprites.journey import garden, mosaic
from sprites.theme import GAP, INK, PLAYER, WHITE
from sprites.widgets import file_icons
from sprites.widgets.buttons import button, tile

_ROOM_FOR_GOAL = 300
_TABS = {"map": N_("Map")}


def _tab_art(tab: str, size: float) -> Picture:
    if tab == "facts":
        return mosaic.emblem(size)
    return garden.plant(Op.SUBTRACT, 3, size)


def _draw_tab(ui: Ui, control: Control, tab: str) -> None:
    words, above = tile(ui, control).inset(min(3, control.box.w / 32), 3).cut_bottom(18)
    ui.put(_tab_art(tab, round(min(above.h - 2, 56))), above.centre)
    ui.text(control.label, words, 15)


class ProgressScene(Scene):
    name = "progress"
    # The islands float above the land.
    horizon = 0.9

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._open("map")

    def _open(self, tab: str) -> None:
        self._tab, self._pager = tab, Pager()

    def draw(self, ui: Ui) -> None:
        room, edge = page(self, ui, ""), margin(ui)
        bar = ui.box.inset(edge, edge - 2).cut_top(CORNER_H)[0]
        self._draw_heading(ui, bar.inset(CORNER_W + 4, 3))
        send = send_control(self.app, bar.cut_right(CORNER_W)[0])
        button(ui, send, icon=file_icons.send_out, caption=_("Send"))
        if ui.portrait:
            rail, room = room.cut_bottom(min(80, max(58, room.h * 0.1)), edge)
        else:
            rail, room = room.cut_left(min(110, room.w * 0.15), edge)
        count = len(_TABS) + 1
        gap = 5 if ui.portrait or rail.h > 280 else 1
        *places, last = rail.at_most(h=460).grid(count, count if ui.portrait else 1, gap)
        for tab, place in zip(_TABS, places, strict=True):
            on = tab == self._tab
            control = Control(f"tab-{tab}", place, _(_TABS[tab]), partial(self._open, tab))
            _draw_tab(ui, control._replace(chosen=on, default=on), tab)
        pictures = partial(self.app.go, routes.Facts())
        _draw_tab(ui, Control("facts", last, _("Pictures"), pictures), "facts")
        sky_map(self.app, ui, room)

    def _draw_heading(self, ui: Ui, box: Box) -> None:
        player, count = self.app.player, number(self.app.player.coins)
        name = drawable_name(player.name, player.avatar, 8) if box.w > 240 else ""
        coins_w = min(width(count) * 24 + 44, box.w - box.h - GAP)
        box = box.at_most(box.h + width(name) * 22 + coins_w + 3 * GAP)
        plate(ui, box.inset(4), INK, box.h / 2)
        face, rest = box.cut_left(box.h + GAP)
        ui.put(medallion(AVATARS[player.avatar], box.h, PLAYER), face.moved(-4, 0).centre)
        coins, words = rest.cut_right(coins_w, 4)
        if name:
            shown = drawable_name(player.name, player.avatar, min(8, words.w / 16))
            ui.text(shown, words.inset(0, 10), 22, WHITE, LEFT)
        mark, digits = coins.cut_left(32)
        ui.put(star(28), mark.centre)
        ui.text(count, digits.cut_right(GAP)[1], 24, WHITE, LEFT)
        total = ngettext("{count} coin", "{count} coins", player.coins)
        ui.descriptions.append(total.format(count=count))
