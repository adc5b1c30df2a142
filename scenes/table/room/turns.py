"""A balloon game in a room: who rides in each balloon, and the wait for the others."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.journey.world import World
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.table.characters import face_of, player_rider
from scenes.table.room.table_feed import TableFeed
from scenes.table.stage.cards import draw_trick, thrown_back, tilt
from scenes.table.stage.layout import Layout
from scenes.table.stage.presenter import G, M, Turns
from scenes.table.stage.step import Board, TrickStep
from scenes.table.stage.table import Table
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood
from sprites.engine.ui import Control, Ui
from sprites.theme import SEAT_COLOURS
from sprites.widgets.buttons import MAIN, button


def room_table(feed: TableFeed[Any], world: World) -> Table:
    return Table(feed.app, (), feed.me, feed.app.player.preferences.card_back, world=world)


class RoomTurns(Turns[G, M]):
    feed: TableFeed[G]

    def __init__(self, table: Table, feed: TableFeed[G]) -> None:
        super().__init__(table, feed)
        self.player_before = feed.app.player
        feed.on_change = self._hear
        self._hear()

    def _hear(self) -> None:
        feed, mine = self.feed, player_rider(self.app.player).outfit
        self.table.riders = tuple(
            Rider(_("You"), head, SEAT_COLOURS[seat], mine)
            if seat == feed.me
            else Rider(name, head, SEAT_COLOURS[seat], outfit)
            for seat, (name, head, _bot, outfit) in enumerate(feed.sitters)
        )
        sitters = enumerate(feed.sitters)
        self.table.bots = {seat: face_of(each.bot) for seat, each in sitters if each.bot}
        if feed.teammates:
            names = ", ".join(feed.sitters[seat].name for seat in feed.teammates[:2])
            self.table.banner = _("With {names}").format(names=names)
        self.see_throws()

    def wait(self) -> Iterator[Step]:
        self.see_throws()
        yield Waiting(self.table, self.board_of(self.feed.view), self.feed, self.down)


class Waiting(TrickStep):
    name = "waiting"

    def __init__(
        self, table: Table, board: Board, feed: TableFeed[Any], down: Sequence[bool]
    ) -> None:
        super().__init__(table, board)
        self._feed, self.down = feed, down

    def narration(self) -> str:
        return self._feed.waiting_words()

    def mood(self, seat: int) -> Mood:
        if self._feed.absent(seat):
            return Mood.BLINKING
        return Mood.THINKING if seat in self._feed.awaited else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.headline(ui, layout, self.narration())
        if remedy := self._feed.remedy():
            control = Control(remedy.id, layout.body.at_most(420, 64), remedy.label, remedy.action)
            button(ui, control, MAIN, remedy.icon, 20)
        elif self.game.moves:
            draw_trick(ui, self.table, layout, self.game, None)
        else:
            for seat in self.seats:
                if self.down[seat]:
                    back = thrown_back(self.table, layout)
                    ui.put(back, layout.slots[seat], angle=tilt(layout, seat))
