"""The host chooses what the table plays."""

from functools import partial

from game.catalog import GAMES, Kind
from game.pushpop.rules import MAX_SEATS
from game.rooms.actions import Configure, Lock
from game.rooms.values import Mode, Setup
from scenes.engine.app import App
from scenes.engine.cycling import after
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.scene import Scene
from scenes.menus.game_pictures import poster_of
from scenes.menus.group_setup import Sides
from scenes.starhunt.chosen import chosen_rules
from scenes.table.characters import own_rider
from scenes.table.game_words import game_name
from scenes.table.room.connection import Connection
from scenes.table.room.options import Picker, Row
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets import icons
from sprites.widgets.boards import Mark, board, tray
from sprites.widgets.buttons import MAIN, PLAIN, button, switch, value_row
from sprites.widgets.file_icons import pencil

_SIDES = {Mode.ALONE: Sides.ALONE, Mode.PAIRS: Sides.PAIRS, Mode.TOGETHER: Sides.PEOPLE}
_PINK, _BLUE, _GREEN, _VIOLET = SEAT_COLOURS
_MARKS = {
    "game": Mark(icons.balloon, _PINK),
    "seats": Mark(icons.people, _BLUE),
    "sides": Mark(icons.flag, _GREEN),
    "preset": Mark(icons.star, _VIOLET),
    "deals": Mark(icons.cards, _VIOLET),
    "bots": Mark(icons.cog, _PINK),
    "lock": Mark(icons.lock, _BLUE),
}
_TWIST = Mark(icons.star, _GREEN)
_POSTER, _ROWS_W = 240, 640
# In the order that taps go through them.
_GAMES: list[Kind] = sorted(GAMES, key=lambda kind: kind is not Kind.STARHUNT)


def summary(setup: Setup) -> str:
    game: str = setup.kind.module("scenes", "lobby").summary(setup)
    return f"{game} · {_(_SIDES[setup.mode].value)}" if setup.kind.rulebook.has_teams else game


def switched(app: App, setup: Setup, kind: Kind) -> Setup:
    """The table at another game. Star Hunt starts from the host's own topic and twists."""
    allowed, had_a_choice = kind.rulebook.seats, len(setup.kind.rulebook.seats) > 1
    seats = min(max(setup.seats if had_a_choice else MAX_SEATS, allowed[0]), allowed[-1])
    other = Setup(kind, seats, rules=setup.rules)
    return other._replace(hunt=chosen_rules(app)) if kind is Kind.STARHUNT else other


def obstacle(connection: Connection, kind: Kind) -> str:
    """Why this room cannot play a game. Empty if it can."""
    most = kind.rulebook.seats[-1]
    if not connection.serves(kind):
        words = _("This room server is too old for {game}. An adult can update it.")
    elif len(connection.room.members) > most:
        words = _("{game} has only {count} seats.")
    else:
        return ""
    return words.format(game=game_name(kind), count=most)


def _fits(setup: Setup, people: int) -> bool:
    paired = setup.mode is not Mode.PAIRS or setup.seats == 4
    return paired and people <= len(setup.open_seats)


class Options(Scene):
    name = "room-options"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self._connection = connection

    @property
    def _setup(self) -> Setup:
        """The setup as last asked for, so that quick taps add up."""
        asked = [each for each in self._connection.client.pending if isinstance(each, Configure)]
        return asked[-1].setup if asked else self._connection.room.setup

    def _change(self, setup: Setup) -> None:
        self._connection.client.act(Configure(setup))

    def _next_game(self) -> None:
        """Passes over the games that this room cannot play, and says why."""
        setup, at = self._setup, _GAMES.index(self._setup.kind)
        for kind in filter(self.app.offers, _GAMES[at + 1 :] + _GAMES[:at]):
            if not (words := obstacle(self._connection, kind)):
                self._change(switched(self.app, setup, kind))
                return
            self.app.notices.append(words)

    def _rows(self) -> list[Row]:
        setup, people = self._setup, len(self._connection.room.members)
        rulebook, rows = setup.kind.rulebook, []
        if len(rulebook.seats) > 1:
            seats = after(setup.seats, [each for each in rulebook.seats if each >= people])
            resized = setup._replace(seats=seats)
            resized = resized if _fits(resized, people) else resized._replace(mode=Mode.ALONE)
            rows.append(Row("seats", _("Seats"), str(setup.seats), resized))
        if rulebook.has_teams:
            modes = [mode for mode in Mode if _fits(setup._replace(mode=mode), people)]
            sided = setup._replace(mode=after(setup.mode, modes))
            rows.append(Row("sides", _("Teams"), _(_SIDES[setup.mode].value), sided))
        return [*rows, *setup.kind.module("scenes", "lobby").rows(setup)]

    def draw(self, ui: Ui) -> None:
        connection, setup, rows = self._connection, self._setup, self._rows()
        count, across = len(rows) + 3, 1 if ui.portrait else 2
        needed = -(-count // across) * 72
        room = self._draw_poster(ui, page(self, ui, _("Our game")), needed).at_most(820, needed)
        tray(ui, room.inset(-5))
        game, *places, done = room.grid(count, across, 6)
        title = game_name(setup.kind)
        value_row(ui, "game", game, _("Game"), title, self._next_game, _MARKS["game"])
        for row in rows:
            self._draw_row(ui, row, places.pop(0))
        locked = connection.room.locked
        flip = partial(connection.act, Lock(not locked))
        switch(
            ui,
            Control("lock", places.pop(0), _("Lock the room"), flip, chosen=locked),
            _MARKS["lock"],
        )
        button(ui, Control("done", done, _("OK"), self.back, default=True), MAIN, icons.tick)
        connection.draw_status(ui)

    def _draw_poster(self, ui: Ui, room: Box, needed: float) -> Box:
        """The game's picture, if the rows can spare the room. Returns what is left for them."""
        side = min(_POSTER, room.h - needed - 2 * GAP if ui.portrait else room.w - _ROWS_W)
        if side < _POSTER / 2:
            return room
        room = room.at_most(h=needed + side + 2 * GAP) if ui.portrait else room
        place, room = (room.cut_top if ui.portrait else room.cut_left)(side, 2 * GAP)
        poster, place = poster_of(self._setup.kind), place.at_most(side, side)
        board(ui, place.inset(-3), 16)
        plate(ui, place, poster.sky, 13)
        poster.draw(ui, place, own_rider(self.app.player))
        return room

    def _draw_row(self, ui: Ui, row: Row, place: Box) -> None:
        name, label, value, onward = row
        if not isinstance(onward, Setup):
            control = Control(name, place, f"{label}: {value}", partial(self._open, onward))
            button(ui, control, PLAIN, pencil, 18, str(value))
        elif isinstance(value, bool):
            switch(
                ui, Control(name, place, label, partial(self._change, onward), chosen=value), _TWIST
            )
        else:
            value_row(
                ui, name, place, label, value, partial(self._change, onward), _MARKS.get(name)
            )

    def _open(self, picker: Picker) -> None:
        self.app.stack.push(picker(self.app, self._change))
