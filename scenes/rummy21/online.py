"""Rummy 21 in a room."""

from collections.abc import Callable, Iterator

from game.rummy21.view import Sight
from scenes.engine.steps import Step
from scenes.rummy21.layout import Layout
from scenes.rummy21.mat import Panel
from scenes.rummy21.playing import Playing
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.table import Table
from scenes.rummy21.turns import TurnStep
from scenes.table.room.table_feed import TableFeed
from sprites.engine.ui import Control, Ui
from sprites.widgets.buttons import MAIN, button


class InRoom(Playing):
    feed: TableFeed[Sight]

    def __init__(self, feed: TableFeed[Sight]) -> None:
        super().__init__(Table(feed.app, feed.sitters, feed.me, feed.began.setup.deals), feed)
        self._before, feed.on_change = feed.app.player, self._hear

    def _hear(self) -> None:
        self.table.sitters = self.feed.sitters

    def wait(self) -> Iterator[Step]:
        yield Waiting(self.table, self.in_play(self.feed.view), self.feed)

    def result_scene(self, again: Callable[[], None]) -> MatchOver:
        return MatchOver(self.table, again, self.feed.coins, before=self._before)


class Waiting(TurnStep):
    name = "waiting"

    def __init__(self, table: Table, sight: Sight, feed: TableFeed[Sight]) -> None:
        super().__init__(table, sight, sight.turn or 0)
        self._feed = feed

    def headline(self) -> str:
        return self._feed.waiting_words()

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if remedy := self._feed.remedy():
            place = Panel.of(layout.ground).buttons
            button(ui, Control(remedy.id, place, remedy.label, remedy.action), MAIN, size=20)
