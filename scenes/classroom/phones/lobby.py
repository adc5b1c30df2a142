"""On the projector: how to join, who has, and what the teacher may do about them."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.rooms.actions import Lock, Sit, Start
from game.rooms.news import Member
from scenes.classroom.phones.feed import child_name, room_table
from scenes.classroom.phones.reclaims import first_asker, question, request_words
from scenes.classroom.phones.removing import ways_to_remove
from scenes.classroom.projected import Ask, write_name
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext, pgettext
from scenes.engine.page import between_corners
from scenes.engine.pager import Pager
from scenes.engine.projected import CORNER, SPACE, Projected, class_page, top_bar
from scenes.online.invitation import draw_invitation, draw_share_button
from scenes.table.room.connection import Connection
from sounds.cues import Cue
from sprites.characters.avatars import AVATARS
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.lettering import LINE
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import INK, PAPER, QUIET, SMALLEST_TEXT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, button, tile
from sprites.widgets.file_icons import dustbin
from sprites.widgets.fleet import in_basket

_NAME_W, _NAME_H, _ROOMY_NAME_H = 56, 16, 28
_RIDER, _LEAST_RIDER = 150, 84


def offer_to_close(scene: Projected, close: Callable[[], None]) -> None:
    choices = [
        Choice("stay", _("Stay"), icon=icons.play),
        Choice("close-room", _("Close the room"), close, icons.home),
    ]
    scene.app.stack.push(Ask(scene.app, _("Close the room? All the phones will leave."), choices))


def offer_to_allow(scene: Projected, connection: Connection, asker: Member) -> None:
    scene.app.stack.push(Ask(scene.app, *question(connection, asker)))


class ClassLobby(Projected):
    """Shows the class how to join. It also opens over a game, for those who come late."""

    name = "class-lobby"

    def __init__(self, connection: Connection, close: Callable[[], None]) -> None:
        super().__init__(connection.app)
        self.connection, self._close = connection, close
        self._count = len(connection.room.members)
        self.app.say(_("Room {code}").format(code=" ".join(connection.room.code)))

    def update(self, seconds: float) -> None:
        before, self._count = self._count, len(self.connection.room.members)
        if self._count > before:
            self.app.speaker.play(Cue.PICK)
            self.app.host.announce(self._title())

    def back(self) -> None:
        if self.blank or self.connection.client.play:
            super().back()
        else:
            offer_to_close(self, self._close)

    def _title(self) -> str:
        if asker := first_asker(self.connection):
            return request_words(asker)
        count = len(self.connection.room.members)
        if not count:
            return _("Join with phones")
        words = ngettext("{count} pupil has joined", "{count} pupils have joined", count)
        return words.format(count=count)

    def project(self, ui: Ui) -> None:
        connection, room = self.connection, class_page(self, ui, self._title())
        draw_share_button(ui, top_bar(ui).cut_right(CORNER)[0], connection)
        if ui.portrait:
            invitation, room = room.cut_top(max(142, room.h * 0.3), SPACE)
        else:
            invitation, room = room.cut_left(room.w * 0.43, SPACE)
        draw_invitation(ui, invitation, connection)
        buttons, room = room.cut_bottom(54, SPACE)
        setup, members = connection.room.setup, connection.room.members
        riders, teams = room_table(self.app, setup).riders, setup.open_seats
        places = room.grid(len(teams), min(len(teams), 2 + (len(teams) == 3)), 3)
        children = {team: [each for each in members if each.seat == team] for team in teams}
        fullest = max(map(len, children.values()))
        for team, place in zip(teams, places, strict=True):
            _draw_team(ui, place, riders[team], children[team], fullest)
        self._draw_buttons(ui, *buttons.columns(3, SPACE))

    def _draw_buttons(self, ui: Ui, first: Box, second: Box, third: Box) -> None:
        connection, room = self.connection, self.connection.room

        def manage() -> None:
            self.app.stack.push(Pupils(connection))

        if asker := first_asker(connection):
            decide = partial(offer_to_allow, self, connection, asker)
            button(ui, Control("asking", first, _("Decide"), decide), MAIN, icons.question, 18)
        else:
            pupils = Control("pupils", first, _("Pupils"), manage, bool(room.members))
            button(ui, pupils, DARK, icons.people, 18)
        label = _("Locked") if room.locked else _("Lock")
        lock = partial(connection.act, Lock(not room.locked))
        button(
            ui, Control("lock", second, label, lock, chosen=room.locked), icon=icons.lock, size=18
        )
        if connection.client.play:
            onward = Control("resume", third, _("Keep playing"), self.back, default=True)
        else:
            label = (
                pgettext("a button that begins a lesson", "Start")
                if connection.is_at_once
                else _("Deal")
            )
            onward = Control("deal", third, label, partial(connection.act, Start()), default=True)
        button(ui, onward, MAIN, size=22)


def _draw_team(ui: Ui, box: Box, rider: Rider, children: Sequence[Member], fullest: int) -> None:
    """Every team's rider is the size that fits under the names of the fullest."""
    plate(ui, box, PAPER, 12, rider.colour, 2)
    strip, room = box.cut_top(24, 1)
    plate(ui, strip, rider.colour, 12)
    face, words = strip.cut_left(24)
    ui.put(portrait(rider.head, 26, Mood.HAPPY), face.centre)
    ui.text(f"{rider.name} · {len(children)}", words, 17, WHITE)
    room = room.inset(3, 2)
    most_down, most_across = max(1, int(room.h / _NAME_H)), max(1, int(room.w / _NAME_W))
    # The newest stay in view, as they are the ones who look for their names.
    shown = children[-most_down * most_across :]
    across = max(1, ceil(len(shown) / most_down))
    if (spare := room.h - fullest * _ROOMY_NAME_H) >= _LEAST_RIDER:
        # At one size for as long as it fits, so that each arrival does not paint it anew.
        high = _RIDER if spare >= _RIDER else _LEAST_RIDER
        in_basket(ui, rider, room.cut_bottom(high)[0].inset(room.w * 0.12, 4), Mood.HAPPY)
    room = room.cut_top(min(room.h, ceil(len(shown) / across) * _ROOMY_NAME_H))[0]
    for child, cell in zip(shown, room.grid(len(shown), across), strict=True):
        name = child_name(child, (cell.w - 5) / SMALLEST_TEXT)
        size = min(18, int(cell.h / LINE))
        write_name(ui, name, cell.inset(2, 0), size, INK if child.present else QUIET)


class Pupils(Projected):
    name = "class-pupils"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self._connection, self._pager = connection, Pager()

    def _offer(self, child: Member) -> None:
        act, setup = self._connection.act, self._connection.room.setup
        riders = room_table(self.app, setup).riders
        teams = () if self._connection.client.play else setup.open_seats
        moves = [
            Choice(
                f"team{team}",
                _("Move to {name}").format(name=riders[team].name),
                partial(act, Sit(team, child.id)),
            )
            for team in teams
            if team != child.seat
        ]
        remove = Choice("remove", _("Remove"), partial(self._ask_to_remove, child), dustbin)
        choices = [Choice("close", _("Close")), *moves, remove]
        self.app.stack.push(Ask(self.app, child_name(child, 11), choices))

    def _ask_to_remove(self, child: Member) -> None:
        words = _("Remove {name}? Taking them off the class list also deletes their progress.")
        choices = ways_to_remove(self._connection, child)
        self.app.stack.push(Ask(self.app, words.format(name=child_name(child, 11)), choices))

    def project(self, ui: Ui) -> None:
        room, box = self._connection.room, class_page(self, ui, _("Pupils"))
        riders = room_table(self.app, room.setup).riders
        for child, cell in self._pager.cells(ui, box, room.members, 120, 52):
            team = riders[child.seat or 0].name if child.present else _("Away")
            offer, name = partial(self._offer, child), child_name(child, (cell.w - 46) / 12.5)
            face = tile(ui, Control(f"pupil{child.id}", cell, f"{name}, {team}", offer))
            picture, words = face.inset(4, 2).cut_left(34, 3)
            mood = Mood.HAPPY if child.present else Mood.BLINKING
            ui.put(portrait(AVATARS[child.avatar], 34, mood), picture.centre)
            above, below = words.cut_top(words.h * 0.58)
            write_name(ui, name, above, 18, INK)
            ui.text(team, below, 13, QUIET)
        self._connection.draw_status(ui, between_corners(top_bar(ui)))
