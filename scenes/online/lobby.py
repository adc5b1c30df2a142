"""A table before its game: who is here, and how to join them."""

from collections.abc import Sequence
from functools import partial

from game.rooms.actions import Configure, Start
from game.rooms.values import Mode
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, ngettext
from scenes.engine.page import margin, page, top_right
from scenes.engine.scene import Scene
from scenes.online.invitation import draw_invitation, draw_share_button
from scenes.online.people import draw_seats
from scenes.online.table_rules import Options, summary
from scenes.table.room.connection import Connection
from scenes.table.room.seats import leads
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.lettering import width
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK
from sprites.widgets import icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.captions import caption


def offer_to_leave(connection: Connection, extras: Sequence[Choice] = ()) -> None:
    app = connection.app
    leave = Choice("leave", _("Leave"), connection.leave, icons.home)
    choices = [Choice("stay", _("Stay"), icon=icons.play), *extras, leave]
    app.stack.push(Dialog(app, _("Leave the table, and give up your seat?"), choices))


class Lobby(Scene):
    name = "room-lobby"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self.connection = connection
        self._count = len(connection.room.members)
        self.app.say(_("Room {code}").format(code=" ".join(connection.room.code)))

    def update(self, seconds: float) -> None:
        before, self._count = self._count, len(self.connection.room.members)
        if self._count != before:
            self.app.speaker.play(Cue.PICK)
            words = ngettext("{count} player is here.", "{count} players are here.", self._count)
            self.app.say(words.format(count=self._count))

    def back(self) -> None:
        offer_to_leave(self.connection)

    def _start(self) -> None:
        """Starts the game. If friends have left seats empty, the host is asked about them first."""
        room, start = self.connection.room, partial(self.connection.act, Start())
        suits_two = room.setup.mode is Mode.ALONE and 2 in room.setup.kind.rulebook.seats
        if not (room.is_host and suits_two and 1 < len(room.members) < room.setup.seats):
            start()
            return
        choices = [
            Choice("just-us", _("Just us"), self._start_without_bots, icons.people),
            Choice("bots-too", _("Bots too"), start, icons.plus),
            Choice("wait", _("Back"), icon=icons.back),
        ]
        self.app.stack.push(Dialog(self.app, _("Some seats are free. Who plays?"), choices))

    def _start_without_bots(self) -> None:
        room = self.connection.room
        seats = max(room.setup.kind.rulebook.seats[0], len(room.members))
        self.connection.act(Configure(room.setup._replace(seats=seats)))
        self.connection.act(Start())

    def draw(self, ui: Ui) -> None:
        connection, gap = self.connection, margin(ui)
        room = page(self, ui, _("Our table")).at_most(940, 860 if ui.portrait else 520)
        if connection.room.locked:
            icon_disc(ui, icons.lock, INK, top_right(ui).centre, 40)
            ui.descriptions.append(_("This room is locked."))
        else:
            draw_share_button(ui, top_right(ui), connection)
        if ui.portrait:
            invitation, room = room.cut_top(clamp(room.h * 0.29, 142, 210), gap)
        else:
            invitation, room = room.cut_left(room.w * 0.42, gap)
        draw_invitation(ui, invitation, connection)
        row = clamp(room.h * 0.15, 52, 68)
        setup = connection.room.setup
        count = 2 if connection.room.is_host else 1
        buttons, room = room.cut_bottom(count * (row + GAP) - GAP if ui.portrait else row, GAP)
        is_long = 16 * width(summary(setup)) > room.w
        words, seats = room.cut_bottom(60 if is_long else 26, 3)
        caption(ui, summary(setup), words, 16)
        draw_seats(ui, seats, connection)
        *first, last = buttons.grid(count, 1 if ui.portrait else count, GAP)
        if first:
            change = partial(self.app.stack.push, Options(connection))
            button(ui, Control("options", first[0], _("Our game"), change), PLAIN, icons.cog, 20)
        self._draw_start(ui, last)

    def _draw_start(self, ui: Ui, place: Box) -> None:
        if leads(self.connection.room):
            start = Control("start", place, _("Play"), self._start, default=True)
            button(ui, start, MAIN, icons.play, 30)
        else:
            board(ui, place)
            ui.text(_("The host will start the game."), place.inset(8, 2), 20)
