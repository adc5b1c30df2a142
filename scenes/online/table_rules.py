"""The host chooses what the table plays."""

from functools import partial

from ai.rummy21.catalog import BUILT_IN as RUMMY_BOTS
from game.pushpop.rules import PRESETS
from game.rooms.actions import Configure, Lock
from game.rooms.values import Kind, Mode, Setup
from scenes.engine.app import App
from scenes.engine.cycling import after
from scenes.engine.i18n import _, ngettext
from scenes.engine.page import page
from scenes.engine.scene import Scene
from scenes.menus.group_setup import Sides
from scenes.pushpop.presets import OFFERS, preset_name, start_to_goal
from scenes.rummy21.sitters import MANNERS
from scenes.table.characters import STEADY_BOTS, title_of
from scenes.table.room.connection import Connection
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, switch, value_row

_GAMES = {Kind.PUSHPOP: "PushPop", Kind.RUMMY21: "Rummy 21"}
_SEATS = {Kind.PUSHPOP: range(2, 5), Kind.RUMMY21: range(3, 9)}
_SIDES = {Mode.ALONE: Sides.ALONE, Mode.PAIRS: Sides.PAIRS, Mode.TOGETHER: Sides.PEOPLE}
_DEALS = (1, 3, 5, 10, 20)


def summary(setup: Setup) -> str:
    if setup.kind is Kind.RUMMY21:
        deals = ngettext("{count} deal", "{count} deals", setup.deals).format(count=setup.deals)
        return f"{_GAMES[setup.kind]} · {deals}"
    return f"{_rules_name(setup)} · {_(_SIDES[setup.mode].value)}"


def maths_switch(ui: Ui, app: App, box: Box) -> None:
    """Draws the switch for doing the maths, which each player sets for themselves."""
    on = app.player.preferences.does_maths
    flip = partial(app.change_preferences, does_maths=not on)
    switch(ui, Control("maths", box, _("I do the maths"), flip, chosen=on))


def _rules_name(setup: Setup) -> str:
    rules = setup.rules
    if rules.preset in OFFERS:
        return preset_name(rules.preset)
    return start_to_goal(rules)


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
        rows = []
        if self.app.offers_rummy:
            kind = after(setup.kind, list(_GAMES))
            seats = min(max(setup.seats, _SEATS[kind][0]), _SEATS[kind][-1])
            rows.append(
                ("game", _("Game"), _GAMES[setup.kind], Setup(kind, seats, rules=setup.rules))
            )
        seats = after(setup.seats, [each for each in _SEATS[setup.kind] if each >= people])
        resized = setup._replace(seats=seats)
        resized = resized if _fits(resized, people) else resized._replace(mode=Mode.ALONE)
        rows.append(("seats", _("Seats"), str(setup.seats), resized))
        if setup.kind is Kind.RUMMY21:
            longer = setup._replace(deals=after(setup.deals, _DEALS))
            other = setup._replace(bot=after(setup.bot_name, list(RUMMY_BOTS)))
            manner = _(MANNERS.get(setup.bot_name, MANNERS["plain"]).title)
            return [
                *rows,
                ("deals", _("Deals"), str(setup.deals), longer),
                ("bots", _("Bots"), manner, other),
            ]
        modes = [mode for mode in Mode if _fits(setup._replace(mode=mode), people)]
        sided = setup._replace(mode=after(setup.mode, modes))
        aged = setup._replace(rules=PRESETS[after(setup.rules.preset, list(OFFERS))])
        other = setup._replace(bot=after(setup.bot_name, STEADY_BOTS))
        return [
            *rows,
            ("sides", _("Teams"), _(_SIDES[setup.mode].value), sided),
            ("preset", _("Numbers"), _rules_name(setup), aged),
            ("bots", _("Bots"), title_of(setup.bot_name), other),
        ]

    def draw(self, ui: Ui) -> None:
        connection, rows = self._connection, self._rows()
        count, across = len(rows) + 3, 1 if ui.portrait else 2
        room = page(self, ui, _("Our game")).at_most(820, -(-count // across) * 72)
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
