"""The script for a room's match of Rummy 21, on the steps that a local match uses."""

from collections.abc import Iterator, Sequence

from game.rooms.actions import Draw, Stand
from game.rooms.news import Began, PlayView
from game.rummy21.sitting import Working
from game.rummy21.view import Sight
from scenes.engine.steps import Step
from scenes.online.following import Following
from scenes.rummy21.adding import ask_total, show_total
from scenes.rummy21.deciding import Decide
from scenes.rummy21.layout import Layout
from scenes.rummy21.mat import Panel, Table
from scenes.rummy21.showing import show_deal, show_ending, show_fate, show_turn, undecided
from scenes.rummy21.turns import TurnStep
from scenes.table.room.connection import Connection
from sprites.engine.ui import Control, Ui
from sprites.widgets.buttons import MAIN, button


class RoomMatch(Following[Sight]):
    def __init__(
        self, connection: Connection, began: Began, play: PlayView, returned: bool
    ) -> None:
        super().__init__(connection, began, play, returned)
        self.table = Table(self.app, self.sitters, self.me, began.setup.deals)
        self.stars = 0

    def told(self) -> Sequence[Sight]:
        return self.client.sights

    def show_sitters(self) -> None:
        self.table.sitters = self.sitters

    def waiting(self) -> Step:
        return Waiting(self, self.moments[-1])

    def decide(self) -> Iterator[Step]:
        draws = yield from Decide(self.table, self.moments[-1]).ask()
        self.send(Draw() if draws else Stand())

    def show_next(self) -> Iterator[Step]:
        table, earlier, now = self.table, self.moments[: self.shown], self.moments[self.shown]
        table.won = tuple(sight.outcome.winners for sight in earlier if sight.outcome)
        seat = earlier[-1].turn if earlier else None
        if now.outcome:
            yield from show_ending(table, now)
            table.won = (*table.won, now.outcome.winners)
        elif seat is None:
            contested = now.turn is not None
            table.uncounted = contested and self.asks_sum
            dealing, *contest = show_deal(table, now)
            yield from (dealing, *contest) if contested else (dealing,)
            yield from self._add_up(now)
        else:
            table.uncounted = seat == self.me and not now.standing[seat] and self.asks_sum
            yield from show_turn(table, now, seat)
            yield from self._add_up(now)
            yield from show_fate(table, now, seat)

    def _add_up(self, now: Sight) -> Iterator[Step]:
        if self.table.uncounted:
            sight = undecided(now, self.me)
            added = yield from ask_total(self.table, sight, Working(), lambda unfinished: None)
            self.book(added.record)
            self.stars += added.verdict.stars
            self.table.uncounted = False
            yield show_total(self.table, sight, added)


class Waiting(TurnStep):
    name = "waiting"

    def __init__(self, script: RoomMatch, sight: Sight) -> None:
        super().__init__(script.table, sight, sight.turn or 0)
        self._script = script

    def headline(self) -> str:
        return self._script.waiting_words()

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if remedy := self._script.remedy():
            place = Panel.of(layout.ground).buttons
            button(ui, Control(remedy.id, place, remedy.label, remedy.action), MAIN, size=20)
