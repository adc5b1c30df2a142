"""PushPop in a room."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.progress.recording import record_game
from game.pushpop.state import Game
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.pushpop.board import BoardStep
from scenes.pushpop.cards import draw_trick, thrown_back, tilt
from scenes.pushpop.playing import Playing
from scenes.pushpop.result import Afterword, Result
from scenes.pushpop.table import Board, Table, world_for
from scenes.table.characters import FRIEND
from scenes.table.feed import Change, Update
from scenes.table.room.table_feed import TableFeed
from scenes.table.stage.layout import Layout
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood
from sprites.engine.ui import Control, Ui
from sprites.theme import SEAT_COLOURS
from sprites.widgets.buttons import MAIN, button


class InRoom(Playing):
    feed: TableFeed[Game]

    def __init__(self, feed: TableFeed[Game]) -> None:
        self._before = feed.app.player
        super().__init__(Table(feed.app, (), feed.me, self._before.preferences.card_back), feed)
        feed.on_change = self._hear
        self.table.world = world_for(feed.view.rules)
        self._hear()

    def _hear(self) -> None:
        feed, balloon = self.feed, self.app.player.preferences.balloon
        self.table.riders = tuple(
            Rider(_("You"), head, SEAT_COLOURS[seat], balloon)
            if seat == feed.me
            else Rider(name, head, SEAT_COLOURS[seat])
            for seat, (name, head, _bot) in enumerate(feed.sitters)
        )
        self.table.bots = {seat: each.bot for seat, each in enumerate(feed.sitters) if each.bot}
        if feed.teammates:
            names = ", ".join(feed.sitters[seat].name for seat in feed.teammates[:2])
            self.table.banner = _("With {names}").format(names=names)
        self.see_throws()

    def show(self, update: Update[Game]) -> Iterator[Step]:
        # Nobody waits for a player who is out, so the game may be far ahead.
        self.feed.is_behind |= self.feed.me in update.after.out
        return super().show(update)

    def wait(self) -> Iterator[Step]:
        self.see_throws()
        yield Waiting(self.table, self.feed, self.down)

    def result(self, seat: int) -> Change:
        return partial(record_game, opponent=FRIEND, won=self.feed.view.has_won(seat))

    def result_scene(self, again: Callable[[], None]) -> Result:
        # Looking back replays the deals, and a room never tells the other hands.
        afterword = Afterword(self._before, self.feed.stars, looks_back=False)
        return Result(self.table, self.feed.view, again, afterword)


class Waiting(BoardStep):
    name = "waiting"

    def __init__(self, table: Table, feed: TableFeed[Game], down: Sequence[bool]) -> None:
        super().__init__(table, Board.of(feed.view))
        self._feed, self._game, self.down = feed, feed.view, down

    def narration(self) -> str:
        return self._feed.waiting_words()

    def mood(self, seat: int) -> Mood:
        if self._feed.absent(seat):
            return Mood.BLINKING
        return Mood.THINKING if seat in self._feed.awaited else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        feed, game = self._feed, self._game
        self.headline(ui, layout, self.narration())
        if remedy := feed.remedy():
            control = Control(remedy.id, layout.body.at_most(420, 64), remedy.label, remedy.action)
            button(ui, control, MAIN, remedy.icon, 20)
        elif game.moves:
            draw_trick(ui, self.table, layout, game, None)
        else:
            for seat in game.seats:
                if self.down[seat]:
                    back = thrown_back(self.table, layout)
                    ui.put(back, layout.slots[seat], angle=tilt(layout, seat))
