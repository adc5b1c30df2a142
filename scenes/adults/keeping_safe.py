"""Tells an adult what is kept, how a browser can lose it, and what to do about that."""

from functools import partial

from scenes.adults.panels import AdultPage
from scenes.engine import routes
from scenes.engine.i18n import _
from scenes.engine.page import page
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import fit
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, button


def _tips(in_browser: bool) -> list[tuple[str, str]]:
    privacy = _(
        "There are no accounts, ads or tracking. Names, answers and their dates stay on this "
        "device, unless you join a room or send them to a teacher."
    )
    risk = _(
        "Progress and class lists are kept only in this browser. Clearing its data erases them, "
        "and so does Safari after 7 days without a visit."
    )
    copies = _("Export each player now and then. Import brings the progress back.")
    home_screen = _(
        "On an iPhone or iPad, choose Share, then Add to Home Screen, where the 7 days don’t "
        "apply. The game starts empty there, so import your players."
    )
    tips = [(icons.lock, privacy), (file_icons.send_out, copies)]
    return [*tips, (icons.bulb, risk), (icons.home, home_screen)] if in_browser else tips


class KeepingSafe(AdultPage):
    name = "keeping-safe"

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Privacy and backups"))
        tips = _tips(in_browser=self.app.host.site_address() is not None)
        room = room.at_most(760, len(tips) * (150 if ui.portrait else 96) + 62)
        place, room = room.cut_bottom(54, GAP)
        board(ui, room)
        rows = [row.cut_left(32, GAP) for row in room.inset(GAP, 4).rows(len(tips), 2)]
        size = min(fit(words, rows[0][1].w, rows[0][1].h, 19).size for _icon, words in tips)
        for (icon, words), (mark, text) in zip(tips, rows, strict=True):
            icon_disc(ui, icon, SEAT_COLOURS[2], mark.centre, 32)
            ui.text(words, text, size, align=LEFT)
        players = partial(self.app.go, routes.Players())
        label = _("Export or import")
        export = Control("players", place.at_most(360), label, players, default=True)
        button(ui, export, MAIN, file_icons.send_out, 20)
