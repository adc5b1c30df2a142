"""One game of a room, as this device hears of it. The screen may lag behind the server."""

import logging
from collections.abc import Callable

from game.core.rulebook import Decision, View
from game.core.work import Work
from game.errors import PushPopError
from game.rooms.place import PLACE, Place
from game.rooms.values import Stage
from scenes.table.feed import Changes, Feed, Update
from scenes.table.room.connection import Connection
from scenes.table.saving import in_turn

_log = logging.getLogger(__name__)


class RoomFeed(Feed[View]):
    def __init__(self, connection: Connection, returned: bool) -> None:
        """For the game that the room is playing. `returned`: it began before this device came."""
        self.app, self.connection, self.client = connection.app, connection, connection.client
        began, play = self.client.began, self.client.play
        assert began and play
        self.began, self.play, self.rulebook = began, play, began.setup.game.rulebook
        self._place = Place(connection.room.code, play.game)
        people = () if play.seat is None else (play.seat,)
        place = self._saved_place() if people else None
        saved = place.work if place and place.game == play.game else None
        # The host may have begun again while this player was at the last game's chest.
        waiting = place.work.chests if place else ()
        chests = tuple(chest._replace(seat=seat) for seat in people for chest in waiting)
        super().__init__(people, (saved or Work())._replace(chests=chests), {})
        self._is_saved = saved is not None or not people
        # Counts this device's decisions.
        self._sent = 0
        self.hear()
        self.shown, self.is_behind = 1 if self.events[0] is began else 0, returned
        if people and saved is None and returned and self.is_over:
            # With no record of the game, it was not this player who played it.
            self.work = self.work.booking(people[0], len(self.events))

    def hear(self) -> None:
        """Call it whenever the client changes. A later game leaves this one as it was."""
        heard = self.client.heard_of(self.play.game)
        if heard and heard.play.seat == self.play.seat:
            self.play, self.events, self.views = heard
            self.view, self.is_over = self.views[-1], self.play.stage is Stage.OVER
        else:
            self.is_lost = not self.is_over
        self.waiting = self.play.waiting

    def next_update(self, is_unfinished: Callable[[int], bool]) -> Update[View] | None:
        self._catch_up(is_unfinished)
        if (number := self.shown) == len(self.events):
            return None
        return Update(number, self.events[number], self.views[number - 1], self.views[number])

    def act(self, seat: int, decision: Decision) -> None:
        self._sent += 1
        self.connection.act(decision)
        self.hear()

    def watch_for_change(self) -> Callable[[], bool]:
        situation, sent = self.situation, self._sent
        # What follows this device's own decision is played out.
        return lambda: self.is_lost or (self._sent == sent and self.situation != situation)

    @property
    def situation(self) -> object:
        """It changes when the question or the wait on the screen is no longer the right one."""
        return len(self.events), self.play.stage, self.due

    def _catch_up(self, is_unfinished: Callable[[int], bool]) -> None:
        """Passes over what came before this device did."""
        if self.is_behind:
            self.shown = self._first_unfinished(is_unfinished, len(self.events))
            self.is_behind = False

    def _saved_place(self) -> Place | None:
        """How far this player had got in this room."""
        if (saved := self.app.saves.game(self.app.player.id, PLACE.name)) is None:
            return None
        try:
            place = PLACE.from_json(saved)
        except PushPopError as error:
            _log.warning("Cannot read how far this player was in a room: %s", error)
            return None
        return place if place.code == self._place.code else None

    def _write(self, changes: Changes) -> None:
        app, saved = self.app, PLACE.to_json(self._place._replace(work=self.work))
        change = in_turn([change for _seat, change in changes])
        app.player = app.saves.save_game(app.player.id, saved, change, PLACE.name)
