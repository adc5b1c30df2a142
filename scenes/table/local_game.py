"""A balloon game on this device, from its table to its result. Each game adds its own bots."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from ai.errors import BotError
from game.catalog import Kind
from scenes.engine import routes
from scenes.engine.rehearsing import rehearse
from scenes.engine.scene import Scene
from scenes.engine.steps import Step
from scenes.table.feed import LocalFeed
from scenes.table.guest_bot import bot_trouble, leave_table
from scenes.table.preferring import prefer
from scenes.table.rewards.celebrate import without_the_ending
from scenes.table.runner import run
from scenes.table.saving import empty_slot
from scenes.table.scene import TableScene
from scenes.table.stage.presenter import G, M, Turns
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.group import Picture


class LocalGame(Turns[G, M]):
    feed: LocalFeed[G]

    def __init__(self, table: Table, feed: LocalFeed[G]) -> None:
        super().__init__(table, feed)
        self.player_before = without_the_ending(self.app.player, feed, 0, feed.view.has_won(0))
        self.rehearse_result = self._rehearse_result

    @abstractmethod
    def result_scene(self, table: Table) -> Scene: ...

    @abstractmethod
    def tell_guest(self) -> None:
        """Gives the finished game to a bot from a file. Raises BotError."""

    def scene(self) -> TableScene:
        kind = Kind(self.feed.rulebook.name)
        prefer(self.app, kind)
        scene = TableScene(self.app, self._play())
        scene.way_back = routes.SavedGame(kind)
        return scene

    def _play(self) -> Iterator[Step]:
        app = self.app
        try:
            yield from run(self)
        except BotError as error:
            yield from leave_table(self.table, self.board_of(self.feed.view), error)
            return
        empty_slot(app, self.feed.rulebook.name)
        try:
            self.tell_guest()
        except BotError as error:
            app.notices.append(bot_trouble(error))
        app.stack.replace(self.result_scene(self.table))

    def _rehearse_result(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse(self.result_scene(replace(self.table, app=self.app.understudy())), screen)
