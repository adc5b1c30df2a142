"""Leads from a table's lobby to its game, its result, and its next game."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.rooms.actions import Configure, Start
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.engine.steps import Step
from scenes.online.lobby import Lobby, offer_to_leave
from scenes.online.room_table import RoomTable
from scenes.table.game_words import game_name
from scenes.table.room.connection import Connection
from scenes.table.room.seats import leads
from scenes.table.room.table_feed import TableFeed
from scenes.table.runner import run
from scenes.table.scene import ResultScene
from sprites.engine.ui import Ui
from sprites.widgets import icons

# How long a result stays up for a player whose host has already gone on.
_RESULT_SECONDS = 6.0


class TableFlow:
    def __init__(self, connection: Connection) -> None:
        self.connection, self._app, self._client = connection, connection.app, connection.client
        # The number of the game on the screen. None is the lobby.
        self._shown: int | None = None
        # Kept until the game and its result have been seen, though the next may have begun.
        self._feed: TableFeed[Any] | None = None

    def begin(self) -> None:
        self.connection.watchers.append(self._hear)
        if not self._turned_away():
            self.follow(returned=True)

    @property
    def has_moved_on(self) -> bool:
        return self._current != self._shown

    @property
    def _current(self) -> int | None:
        play = self._client.play
        return play.game if play and play.seat is not None else None

    def follow(self, returned: bool = False) -> None:
        """Shows what the room is doing now."""
        self._shown, self._feed = self._current, None
        if self._shown is None:
            self._app.stack.reset(Lobby(self.connection))
            return
        feed: TableFeed[Any] = TableFeed(self.connection, returned)
        self._feed = feed
        presenter = feed.began.setup.kind.module("scenes", "online").InRoom(feed)

        def script() -> Iterator[Step]:
            yield from run(presenter)
            if feed.is_lost:
                self.follow()
                feed.news.append(_("That game ended while you were away."))
            else:
                self._app.stack.reset(AfterGame(self, presenter.result_scene(self._again)))
            self._app.notices += feed.news

        self._app.stack.reset(RoomTable(feed, script()))

    def _turned_away(self) -> bool:
        kind = self.connection.room.setup.kind
        if hidden := not self._app.offers(kind):
            self.connection.leave()
            words = _("That table plays {game}, which is switched off here.")
            self._app.notices.append(words.format(game=game_name(kind)))
        return hidden

    def _hear(self) -> None:
        if self._turned_away():
            return
        if self._feed:
            self._feed.hear()
        elif self.has_moved_on:
            self.follow()

    def _again(self) -> None:
        if self.has_moved_on:
            self.follow()
        elif leads(self.connection.room):
            self.connection.act(Start())
        else:
            self._feed = None
            self._app.stack.reset(Lobby(self.connection))


class AfterGame(Scene):
    """A game's own result screen in a room, where Home asks before it gives up the seat."""

    def __init__(self, flow: TableFlow, result: ResultScene) -> None:
        super().__init__(result.app)
        self._flow, self.connection, self.result = flow, flow.connection, result
        self.name, self.music, result.home = result.name, result.music, self.back
        self.world, self.horizon = result.world, result.horizon
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return self.result.busy

    def update(self, seconds: float) -> None:
        self._age += seconds
        is_seen = self._age > _RESULT_SECONDS or leads(self.connection.room)
        if is_seen and self._flow.has_moved_on:
            self._flow.follow()
        else:
            self.result.update(seconds)

    def hurry(self) -> None:
        self.result.hurry()

    def back(self) -> None:
        connection = self.connection
        to_lobby = partial(connection.act, Configure(connection.room.setup))
        change = Choice("change", _("Change the game"), to_lobby, icons.cog)
        offer_to_leave(connection, [change] if connection.room.is_host else [])

    def draw(self, ui: Ui) -> None:
        self.result.draw(ui)
        self.connection.draw_status(ui)
