"""Tells an adult how a browser can lose the saves, and what to do about it."""

from functools import partial

from scenes.adults.panels import AdultPage
from scenes.engine import routes
from scenes.engine.i18n import _
from scenes.engine.page import page
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, button


class KeepingSafe(AdultPage):
    name = "keeping-safe"

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Keep progress safe")).at_most(760, 560 if ui.portrait else 400)
        place, room = room.cut_bottom(54, GAP)
        risk = _(
            "Progress and class lists are kept only in this browser. Safari erases them after 7 "
            "days without a visit, and so does clearing browsing data."
        )
        copies = _("Export each player now and then. Import brings the progress back.")
        home_screen = _(
            "On an iPhone or iPad, choose Share, then Add to Home Screen, where the 7 days don’t "
            "apply. The game starts empty there, so import your players."
        )
        tips = ((icons.bulb, risk), (file_icons.send_out, copies), (icons.home, home_screen))
        board(ui, room)
        for (icon, words), row in zip(tips, room.inset(GAP, 4).rows(len(tips), 2), strict=True):
            mark, text = row.cut_left(32, GAP)
            icon_disc(ui, icon, SEAT_COLOURS[2], mark.centre, 32)
            ui.text(words, text, 19, align=LEFT)
        players = partial(self.app.go, routes.Players())
        label = _("Export or import")
        export = Control("players", place.at_most(360), label, players, default=True)
        button(ui, export, MAIN, file_icons.send_out, 20)
