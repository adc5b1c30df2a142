"""The ways to play with other people."""

from functools import partial

from game.classroom.code import CodeError
from game.core.session import Seat
from game.pushpop.rules import MAX_SEATS, PRESETS
from game.rooms.actions import Configure
from game.rooms.values import CODE_LENGTH, Kind, Setup, is_code, tidy_code
from host.rooms.tickets import Ticket, saved_ticket
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.menus import friend_pictures
from scenes.menus.coded_game import follow_code
from scenes.menus.group_setup import GroupSetup
from scenes.menus.setup import Setup as RaceSetup
from scenes.online.entering import arrive, join_room, make_room, return_to
from scenes.online.table_rules import obstacle, switched
from scenes.starhunt.setup import HuntSetup
from scenes.table.characters import CHARACTERS, FRIEND, guest_rider, own_rider
from scenes.table.preferring import preferred_game
from scenes.table.room.connection import Connection
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import DARK, MAIN, button

_LONGEST_TYPED = 64
_SCHOOL_H = 54


class Together(Menu):
    name = "together"
    _ticket: Ticket | None = None

    def entered(self) -> None:
        self._ticket = saved_ticket(self.app.host.storage)

    @property
    def _preset(self) -> str:
        wanted = self.app.options.preset or self.app.player.preferences.preset
        return wanted if wanted in PRESETS else "party"

    def _make(self) -> None:
        """It opens with the Race, which every server knows. Only then is the server's age told."""
        race = Setup(Kind.PUSHPOP, MAX_SEATS, rules=PRESETS[self._preset])
        make_room(self.app, race, self._arrive)

    def _arrive(self, connection: Connection) -> None:
        app, kind = self.app, preferred_game(self.app)
        arrive(connection)
        if words := obstacle(connection, kind):
            app.notices.append(words)
        elif kind is not Kind.PUSHPOP:
            connection.act(Configure(switched(app, connection.room.setup, kind)))

    def _join(self) -> None:
        self.app.stack.push(AskCode(self.app))

    def _return(self) -> None:
        if self._ticket:
            return_to(self.app, self._ticket)

    def _take_turns(self) -> None:
        is_race = preferred_game(self.app) is Kind.PUSHPOP
        setup = RaceSetup(self.app) if is_race else HuntSetup(self.app)
        setup.keep_opponent(FRIEND)
        self.app.stack.push(setup)

    def _share_device(self) -> None:
        rival = self.app.player.preferences.opponent
        seat = Seat(rival if rival in CHARACTERS else "level2")
        self.app.stack.push(GroupSetup(self.app, PRESETS[self._preset], seat))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Friends")).at_most(940, 680 if ui.portrait else 400)
        school, room = room.cut_bottom(_SCHOOL_H, GAP)
        if self._ticket:
            row, room = room.cut_top(_SCHOOL_H, GAP)
            line = _("Room {code}").format(code=self._ticket.code[:CODE_LENGTH])
            label = f"{_('Back to my seat')}. {line}"
            back = Control("return", row.at_most(520), label, self._return, default=True)
            button(ui, back, MAIN, icons.play)
        self._draw_ways(ui, room)
        self._draw_school(ui, school.at_most(620))

    def _draw_ways(self, ui: Ui, room: Box) -> None:
        riders = [own_rider(self.app.player)]
        for seat in range(1, MAX_SEATS):
            riders.append(guest_rider(seat, riders))
        ways = (
            ("pair", _("2 at this device"), _("Take turns."), self._take_turns),
            ("group", _("3 or 4 at this device"), _("Pass it round."), self._share_device),
            ("make", _("Make a table"), _("Friends join from their own phones."), self._make),
            ("join", _("Join"), _("Type the code of a table or a class."), self._join),
        )
        pictures = (
            friend_pictures.two_at_a_device(riders),
            friend_pictures.four_at_a_device(riders),
            friend_pictures.each_at_a_device(riders),
            friend_pictures.device_with_a_code(),
        )
        places = room.grid(len(ways), 2 if ui.portrait else len(ways), GAP)
        for index, (name, title, line, action) in enumerate(ways):
            is_default = not (index or self._ticket)
            control = Control(name, places[index], f"{title}. {line}", action, default=is_default)
            friend_pictures.way_button(
                ui, control, title, line, pictures[index], SEAT_COLOURS[index]
            )

    def _draw_school(self, ui: Ui, box: Box) -> None:
        ways = (
            ("code", _("A teacher’s code"), routes.EnterCode(), icons.board),
            ("send", _("Send to my teacher"), routes.SendToTeacher(), file_icons.send_out),
        )
        for (name, label, route, icon), place in zip(ways, box.columns(2, GAP), strict=True):
            button(ui, Control(name, place, label, partial(self.app.go, route)), DARK, icon, 18)


class AskCode(AskText):
    name = "room-code"

    def __init__(self, app: App) -> None:
        hint = _("Type the six letters on the host’s screen. Small letters are fine.")
        super().__init__(app, _("Room code"), hint, "", _LONGEST_TYPED)

    def accept(self, text: str) -> str | None:
        try:
            # A child can't be expected to tell the two kinds of code apart.
            follow_code(self.app, text)
        except CodeError:
            if not is_code(code := tidy_code(text)):
                return _("A room’s code has six letters, and no vowels or numbers.")
            join_room(self.app, code)
        return None
