"""Leads from a table's lobby to its game, its result, and its next game."""

from collections.abc import Callable
from functools import partial

from ai.pushpop.buddy import Shift
from game.progress.player import Player
from game.progress.recording import record_game
from game.rooms.actions import Configure, Start
from game.rooms.values import Kind
from game.rummy21.sitting import KIND as RUMMY21
from game.rummy21.sitting import leaders
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.online.lobby import Lobby, offer_to_leave
from scenes.online.people import leads
from scenes.online.pushpop import RoomGame
from scenes.online.rummy21 import RoomMatch
from scenes.online.tables import PushPopTable, RummyTable
from scenes.pushpop.result import Afterword, Result
from scenes.rummy21.scores import MatchOver
from scenes.table.characters import FRIEND
from scenes.table.rewards.celebrate import celebrate
from scenes.table.room.connection import Connection
from sprites.engine.ui import Ui
from sprites.widgets import icons


class TableVisit:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._app, self._client = connection, connection.app, connection.client
        # The number of the game on the screen. None is the lobby.
        self._shown: int | None = None
        # While it runs, a player may finish watching one game though the next has begun.
        self._script: RoomGame | RoomMatch | None = None

    def begin(self) -> None:
        self._connection.watchers.append(self._hear)
        if not self._turned_away():
            self._follow(returned=True)

    @property
    def _current(self) -> int | None:
        play = self._client.play
        return play.game if play and play.seat is not None else None

    def _turned_away(self) -> bool:
        hidden = self._connection.room.setup.kind is Kind.RUMMY21 and not self._app.offers_rummy
        if hidden:
            self._connection.leave()
            self._app.notices.append(_("That table plays Rummy 21, which is switched off here."))
        return hidden

    def _hear(self) -> None:
        if self._turned_away():
            return
        if self._script:
            self._script.hear()
        elif self._current != self._shown:
            self._follow()

    def _follow(self, returned: bool = False) -> None:
        connection, began, play = self._connection, self._client.began, self._client.play
        self._shown, before = self._current, self._app.player
        scene: Scene
        if self._shown is None or began is None or play is None:
            scene = Lobby(connection)
        elif began.setup.kind is Kind.RUMMY21:
            self._script = match = RoomMatch(connection, began, play, returned)
            scene = RummyTable(match, partial(self._end_match, match, before))
        else:
            self._script = game = RoomGame(connection, began, play, returned)
            scene = PushPopTable(game, partial(self._end_game, game, before))
        self._app.stack.reset(scene)

    def _end_game(self, script: RoomGame, before: Player) -> None:
        game, afterword = script.game, Afterword(before, None, Shift.SAME)
        if game.outcome and not script.is_booked(script.shown):
            won = game.has_won(script.me)
            script.book(lambda player: record_game(player, FRIEND, won))
        self._end(partial(RoomResult, script.table, game, self._again, afterword))

    def _end_match(self, script: RoomMatch, before: Player) -> None:
        if not (script.lost or script.is_booked(script.shown)):
            won = script.me in leaders(script.table.won)
            script.book(lambda player: record_game(player, RUMMY21, won))
        self._end(partial(RoomMatchOver, script.table, self._again, script.stars))
        celebrate(self._app, before)

    def _end(self, result: Callable[[], "AfterGame"]) -> None:
        self._script = None
        if self._current != self._shown:
            self._follow()
            return
        scene = result()
        scene.connection = self._connection
        self._app.stack.reset(scene)

    def _again(self) -> None:
        if leads(self._connection.room):
            self._connection.act(Start())
        else:
            self._app.stack.reset(Lobby(self._connection))


class AfterGame(Scene):
    """A result, where Home asks before it gives up the seat."""

    connection: Connection

    def back(self) -> None:
        connection = self.connection
        to_lobby = partial(connection.act, Configure(connection.room.setup))
        change = Choice("change", _("Change the game"), to_lobby, icons.cog)
        offer_to_leave(connection, [change] if connection.room.is_host else [])

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.controls[:] = [
            each._replace(action=self.back) if each.id == "home" else each for each in ui.controls
        ]
        self.connection.draw_status(ui)


class RoomResult(AfterGame, Result):
    @property
    def _coached(self) -> bool:
        """Looking back replays the deals, and a room never tells the other hands."""
        return False


class RoomMatchOver(AfterGame, MatchOver):
    pass
