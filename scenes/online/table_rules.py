"""The host chooses what the table plays."""

from functools import partial

from game.catalog import GAMES
from game.rooms.actions import Configure, Lock
from game.rooms.values import Mode, Setup
from scenes.engine.app import App
from scenes.engine.cycling import after
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.scene import Scene
from scenes.menus.group_setup import Sides
from scenes.table.room.connection import Connection
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.boards import tray
from sprites.widgets.buttons import MAIN, button, switch, value_row

_SIDES = {Mode.ALONE: Sides.ALONE, Mode.PAIRS: Sides.PAIRS, Mode.TOGETHER: Sides.PEOPLE}


def summary(setup: Setup) -> str:
    game: str = setup.kind.module("scenes", "lobby").summary(setup)
    return f"{game} · {_(_SIDES[setup.mode].value)}" if setup.kind.rulebook.has_teams else game


def maths_switch(ui: Ui, app: App, box: Box) -> None:
    """Draws the switch for doing the maths, which each player sets for themselves."""
    on = app.player.preferences.does_maths
    flip = partial(app.change_preferences, does_maths=not on)
    switch(ui, Control("maths", box, _("I do the maths"), flip, chosen=on))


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

    def _rows(self) -> list[tuple[str, str, str, Setup]]:
        """Each has an id, a label, the value now, and the setup that a tap leads to."""
        setup, people = self._setup, len(self._connection.room.members)
        rulebook, offered = setup.kind.rulebook, list(filter(self.app.offers, GAMES))
        rows = []
        if len(offered) > 1:
            kind = after(setup.kind, offered)
            seats = min(max(setup.seats, kind.rulebook.seats[0]), kind.rulebook.seats[-1])
            other = Setup(kind, seats, rules=setup.rules)
            rows.append(("game", _("Game"), _(setup.kind.title), other))
        seats = after(setup.seats, [each for each in rulebook.seats if each >= people])
        resized = setup._replace(seats=seats)
        resized = resized if _fits(resized, people) else resized._replace(mode=Mode.ALONE)
        rows.append(("seats", _("Seats"), str(setup.seats), resized))
        if rulebook.has_teams:
            modes = [mode for mode in Mode if _fits(setup._replace(mode=mode), people)]
            sided = setup._replace(mode=after(setup.mode, modes))
            rows.append(("sides", _("Teams"), _(_SIDES[setup.mode].value), sided))
        return [*rows, *setup.kind.module("scenes", "lobby").rows(setup)]

    def draw(self, ui: Ui) -> None:
        connection, rows = self._connection, self._rows()
        count, across = len(rows) + 3, 1 if ui.portrait else 2
        room = page(self, ui, _("Our game")).at_most(820, -(-count // across) * 72)
        tray(ui, room.inset(-5))
        *places, lock, maths, done = room.grid(count, across, 6)
        for (name, label, value, onward), place in zip(rows, places, strict=True):
            change = partial(connection.client.act, Configure(onward))
            value_row(ui, name, place, label, value, change)
        locked = connection.room.locked
        flip = partial(connection.act, Lock(not locked))
        switch(ui, Control("lock", lock, _("Lock the room"), flip, chosen=locked))
        maths_switch(ui, self.app, maths)
        button(ui, Control("done", done, _("OK"), self.back, default=True), MAIN, icons.tick)
        connection.draw_status(ui)
