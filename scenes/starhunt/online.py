"""Star Hunt in a room."""

from collections.abc import Callable
from functools import partial

from game.journey.stops import world_of
from game.progress.recording import record_game
from game.starhunt.state import Game, Move
from scenes.starhunt.playing import Hunting
from scenes.starhunt.result import HuntResult
from scenes.table.characters import FRIEND
from scenes.table.feed import Change
from scenes.table.room.table_feed import TableFeed
from scenes.table.room.turns import RoomTurns, room_table
from scenes.table.stage.afterword import Afterword


class InRoom(RoomTurns[Game, Move], Hunting):
    def __init__(self, feed: TableFeed[Game]) -> None:
        super().__init__(room_table(feed, world_of(feed.view.rules.topic)), feed)

    def result(self, seat: int) -> Change:
        return partial(record_game, opponent=FRIEND, won=self.feed.view.has_won(seat))

    def result_scene(self, again: Callable[[], None]) -> HuntResult:
        afterword = Afterword(self.player_before, self.feed.coins)
        return HuntResult(self.table, self.feed.view, again, afterword)
