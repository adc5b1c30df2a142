"""Between the room and the teacher's class book: names go out, and answers come back."""

import logging
from collections.abc import Iterable, Sequence

from game.classroom.roster.errors import RosterError
from game.classroom.roster.names import name_words
from game.classroom.roster.pupils import Pupil, owner_of
from game.classroom.roster.standing import standing_of
from game.progress.player import Player
from game.rooms.actions import Fetch, Roster
from game.rooms.class_room import player_id
from game.rooms.listing import NAMES_AT_ONCE, room_names
from game.rooms.news import Work
from game.rooms.values import Stage
from host.rooms.amending import waiting_amendments
from host.saves.classbook import room_book
from host.storage import StorageError
from scenes.classroom.phones.collecting import Collector
from scenes.classroom.phones.delivering import courier_to
from scenes.classroom.phones.strays import ask_about_strays
from scenes.classroom.roster_words import problem_words
from scenes.engine import routes
from scenes.engine.i18n import _
from scenes.engine.notices import sentence
from scenes.online.invitation import is_local
from scenes.table.room.connection import Connection

_log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 3.0


class Register:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._app = connection, connection.app
        self._book = room_book(self._app.host.storage)
        # A server on the desktop game's own computer usually writes this very book.
        self._shared = not self._app.host.site_address() and is_local(connection.address)
        self._collector = Collector(connection, self._book)
        self._latest: dict[str, Player] = {}
        self._unwritten: dict[str, Player] = {}
        # The players that have had a pupil in the book. One that has none now was removed.
        self._met: set[str] = set()
        self._told: set[str] = set()
        # What to say once the room has closed, which sweeps away any dialog.
        self._parting_words: list[str] = []
        self._fetched_in = connection.client.play and connection.client.play.turn
        self._closing_for: float | None = None
        self._over_for = 0.0
        self._courier = courier_to(self._app, connection.address, self._book.id)
        self._has_sent_names = self._has_compared_names = False
        self._send_names(0)
        self._app.every_frame.append(self._work)

    @property
    def work(self) -> Iterable[Work]:
        """What each child has done in this room, as it was last fetched."""
        return self._collector.latest.values()

    def close_room(self) -> None:
        """Closes the room, once the last answers are in the book."""
        if self._closing_for is None:
            self._closing_for = 0.0
            self._connection.client.act(Fetch())

    def _send_names(self, seconds: float) -> None:
        """Sends the class list, after any renamings, or a renamed pupil would be listed twice."""
        client = self._connection.client
        if self._courier.undelivered and self._connection.has_additions:
            self._courier.poll(seconds)
            return
        self._has_sent_names = True
        names = self._room_names(self._book.pupils())
        for first in range(0, len(names), NAMES_AT_ONCE):
            client.act(Roster(tuple(names[first : first + NAMES_AT_ONCE])))
        client.act(Fetch())

    def _compare_names(self) -> None:
        self._has_compared_names = True
        if strays := self._connection.room.strays:
            ask_about_strays(self._connection, strays)

    def _work(self, seconds: float) -> bool:
        connection, client = self._connection, self._connection.client
        # Only the latest answer is sure to lack whoever has just been removed.
        if Fetch() not in client.pending and (players := client.take_progress()):
            self._take(players)
        if self._unwritten:
            # One a frame, as each is a write.
            self._write(self._unwritten.popitem()[1])
            return True
        if not connection.is_on_screen:
            self._finish(seconds)
            return False
        if not self._has_sent_names:
            self._send_names(seconds)
        elif not (self._has_compared_names or client.pending):
            self._compare_names()
        if self._closing_for is not None:
            self._closing_for += seconds
            if not client.pending or self._closing_for > _PATIENCE_SECONDS:
                self._close()
            return True
        if not connection.room.saving:
            self._tell(_unsaved_words())
        self._collector.fetch_when_due(seconds)
        if client.play and client.play.turn != self._fetched_in:
            self._fetched_in = client.play.turn
            if client.play.stage is Stage.SPREAD:
                connection.act(Fetch())
        return False

    def _close(self) -> None:
        if not self._connection.room.saving:
            self._parting_words.append(_unsaved_words())
        elif self._connection.client.pending:
            self._tell(_("The room did not answer, so its last answers may be missing here."))
        self._connection.leave()
        self._app.go(routes.Classroom())
        self._closing_for = None
        self._app.notices += self._parting_words

    def _finish(self, seconds: float) -> None:
        self._courier.close()
        self._over_for += seconds
        if self._shared and self._connection.room.saving:
            if self._over_for > _PATIENCE_SECONDS:
                # New names that the server has not listed by now were in a book of its own.
                self._shared, self._unwritten = False, dict(self._latest)
        elif self._over_for >= 0:
            try:
                self._book.save()
                self._app.every_frame.remove(self._work)
            except StorageError as error:
                _log.info("Cannot save the class book yet: %s", error)
                self._over_for = -_PATIENCE_SECONDS

    def _take(self, players: Sequence[Player]) -> None:
        outdated, has_work = self._outdated_names(), self._collector.take_news()
        for player in players:
            is_news = self._latest.get(player.id) != player or player.id in has_work
            if is_news and name_words(player.name) not in outdated:
                self._latest[player.id] = self._unwritten[player.id] = player

    def _outdated_names(self) -> set[tuple[str, ...]]:
        """The names that the server is still to remove or change, and would bring back."""
        names: list[str] = []
        waiting = waiting_amendments(self._app.host.storage, self._book.id)
        for _serial, (removed, renamed), servers in waiting:
            if self._connection.address in servers and self._connection.has_additions:
                names += [*removed, renamed.old] if renamed else removed
        return set(map(name_words, names))

    def _write(self, player: Player) -> None:
        try:
            pupil = self._pupil_for(player)
            # In a shared book the server is about to list a new name, so it waits for the end.
            if pupil or not (self._shared or player.id in self._met):
                with self._book.one_write():
                    pupil = pupil or self._book.add(player.name)
                    self._book.take_in(player, pupil.id)
                    self._collector.book_results(player.id, pupil.id)
                # Apart, as a receipt may be for another class.
                self._collector.book_receipts(player.id, pupil.id)
                self._met.add(player.id)
        except RosterError as error:
            self._tell(problem_words(error))
        for notice in self._book.take_notices():
            self._tell(sentence(notice))

    def _tell(self, words: str) -> None:
        """Shows the teacher a notice, once a lesson however many children cause it."""
        if words not in self._told:
            self._told.add(words)
            notices = self._app.notices if self._closing_for is None else self._parting_words
            notices.append(words)

    def _pupil_for(self, player: Player) -> Pupil | None:
        pupils, words = self._book.pupils(), name_words(player.name)
        names = self._room_names(pupils)
        return (
            owner_of(tuple(pupils), standing_of(player))
            or next((each for each in pupils if player_id(each.id) == player.id), None)
            or next((p for p, n in zip(pupils, names, strict=True) if name_words(n) == words), None)
        )

    def _room_names(self, pupils: Sequence[Pupil]) -> list[str]:
        if self._shared:
            return [pupil.name for pupil in pupils]
        return list(room_names(pupils).values())


def _unsaved_words() -> str:
    return _(
        "The room server can’t save the answers: its disk is full or blocked."
        " Keep it running and free some space, and it will save them."
    )
