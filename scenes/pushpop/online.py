"""PushPop in a room."""

from collections.abc import Callable, Iterator
from functools import partial

from game.progress.recording import record_game
from game.pushpop.state import Game, Move
from scenes.engine.steps import Step
from scenes.pushpop.playing import Playing
from scenes.pushpop.result import Result
from scenes.pushpop.sitters import world_for
from scenes.table.characters import FRIEND
from scenes.table.feed import Change, Update
from scenes.table.room.table_feed import TableFeed
from scenes.table.room.turns import RoomTurns, room_table
from scenes.table.stage.afterword import Afterword


class InRoom(RoomTurns[Game, Move], Playing):
    def __init__(self, feed: TableFeed[Game]) -> None:
        super().__init__(room_table(feed, world_for(feed.view.rules)), feed)

    def show(self, update: Update[Game]) -> Iterator[Step]:
        # Nobody waits for a player who is out, so the game may be far ahead.
        self.feed.is_behind |= self.feed.me in update.after.out
        return super().show(update)

    def result(self, seat: int) -> Change:
        return partial(record_game, opponent=FRIEND, won=self.feed.view.has_won(seat))

    def result_scene(self, again: Callable[[], None]) -> Result:
        # Looking back replays the deals, and a room never tells the other hands.
        afterword = Afterword(self.player_before, self.feed.coins, looks_back=False)
        return Result(self.table, self.feed.view, again, afterword)
