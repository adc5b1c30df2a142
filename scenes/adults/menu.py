"""Where an adult starts, behind the gate."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.progress.player import Player
from scenes.adults.keeping_safe import KeepingSafe
from scenes.adults.panels import AdultPage
from scenes.adults.report import ReportScene, adults_name
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.menus.players.face_grid import FEW, player_faces
from sprites.engine.box import Box
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import Mark
from sprites.widgets.buttons import link_row, switch
from sprites.widgets.captions import caption

_TOOLS, _FEW_FACES_H = 4, 290
_PINK, _BLUE, _GREEN, _VIOLET = SEAT_COLOURS


class AdultsMenu(AdultPage):
    name = "adults"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._players: list[Player] = []
        self._pager = Pager()

    def entered(self) -> None:
        self._players = self.app.saves.players()

    def _report(self, shown: Player) -> None:
        player = next(each for each in self._players if each.id == shown.id)
        self.app.stack.push(ReportScene(self.app, player))

    def _keep_safe(self) -> None:
        self.app.host.protect_storage()
        self.app.stack.push(KeepingSafe(self.app))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("For adults"))
        if ui.portrait:
            side, room = room.cut_bottom(_TOOLS * clamp(room.h * 0.1, 54, 70), GAP)
        else:
            side, room = room.cut_right(max(220, room.w * 0.35), GAP)
        self._draw_tools(ui, side.at_most(h=_TOOLS * 77).rows(_TOOLS, 6))
        if len(self._players) <= FEW:
            room = room.at_most(h=_FEW_FACES_H)
        words, room = room.cut_top(26, 4)
        caption(ui, _("Pick a player to see their progress."), words)
        if not all(player.name for player in self._players):
            note, room = room.cut_top(22, 4)
            caption(ui, _("“You” is a child with no name yet."), note, 14)
        shown = [replace(player, name=adults_name(player)) for player in self._players]
        player_faces(ui, room, self._pager, shown, self._report)

    def _draw_tools(self, ui: Ui, rows: Sequence[Box]) -> None:
        app = self.app
        teacher, send, privacy, rummy = rows
        pages = Control(
            "teacher", teacher, _("Teacher’s pages"), partial(self.app.go, routes.TeacherPages())
        )
        link_row(ui, pages, Mark(icons.board, _VIOLET))
        show_code = partial(app.go, routes.ProgressCode())
        label = _("Send progress to the teacher")
        link_row(ui, Control("send", send, label, show_code), Mark(file_icons.send_out, _BLUE))
        safe = Control("keep-safe", privacy, _("Privacy and backups"), self._keep_safe)
        link_row(ui, safe, Mark(icons.lock, _GREEN))
        hidden = app.settings.hide_rummy
        toggle = partial(app.change_settings, hide_rummy=not hidden)
        hide = Control("hide_rummy", rummy, _("Hide Rummy 21"), toggle, chosen=hidden)
        switch(ui, hide, Mark(icons.cards, _PINK))
