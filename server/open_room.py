"""A room with its journal, its connections and its bots."""

import asyncio
import logging
from collections.abc import Iterable
from datetime import date
from typing import Any

from game.errors import IllegalError
from game.rooms import actions
from game.rooms.actions import Action, Request
from game.rooms.class_room import ClassRoom
from game.rooms.listing import Relisted
from game.rooms.news import Progress, Said
from game.rooms.room import Person, Room
from game.rooms.table_room import TableRoom
from game.rooms.updates import Teller
from game.rooms.values import Reason, RefusedError
from server import bots
from server.connection import Connection
from server.journal import Acted, Admitted, BotDecided, Entry, Journal, enact
from server.limits import Allowance, Clock, Limits

_log = logging.getLogger(__name__)
_PARTINGS = {
    Reason.REMOVED: "the host has removed you",
    Reason.REPLACED: "your seat was taken up somewhere else",
    Reason.CLOSED: "you have left, or the host has closed the room",
    Reason.EXPIRED: "the room was idle, or open for too long",
}


class OpenRoom:
    def __init__(
        self, room: Room[Any], journal: Journal, limits: Limits, clock: Clock, address: str = ""
    ) -> None:
        self.room, self.journal, self.address = room, journal, address
        self.ending: Reason | None = Reason.CLOSED if room.is_closed else None
        # Whether the class book has news to take in.
        self.has_results = False
        self._limits, self._clock = limits, clock
        self._connections: dict[int, Connection] = {}
        self._phrases = Allowance(limits.phrases, clock)
        self._fetches = Allowance(limits.fetches, clock)
        self._last_action = self._last_visit = self._host_seen = clock()
        self._was_saved = self._is_booked = True
        self._behind: set[int] = set()
        self._bots: asyncio.Task[None] | None = None
        self._wake_bots()

    @property
    def is_saved(self) -> bool:
        return self.journal.is_saved and self._is_booked

    @property
    def empty_for(self) -> float:
        """The seconds for which nobody has been connected."""
        return 0 if self._connections else self._clock() - self._last_visit

    def note_booking(self, succeeded: bool) -> None:
        """Whether the class book took what it was last given. If not, it is given it again."""
        self._is_booked = succeeded
        self.has_results |= not succeeded
        self._check_saving()

    def relist(self, news: Relisted) -> None:
        enact(self.room, news)
        self.journal.add(news)
        self._part_the_gone()
        self._refresh(self.room.people)

    def admit(self, digest: str, name: str, avatar: int) -> None:
        if not self.room.locked and (idler := self.room.idler()):
            self._act(idler, actions.Leave(), idler.ack)
        self._record(Admitted(digest, name, avatar))

    def attach(self, digest: str, connection: Connection) -> Person:
        room = self.room
        member = room.tokens[digest]
        person = room.people.get(member)
        if person is None or self.ending:
            reason = self.ending or room.gone[member]
            raise RefusedError(reason, _PARTINGS[reason])
        self._part(person.id, Reason.REPLACED)
        teller = Teller(room, person)
        connection.next_state = lambda: teller.next_state(self.is_saved)
        self._connections[person.id], person.present = connection, True
        if person.stood_in:
            self._act(person, actions.TakeBack(), person.ack)
        if person.id == room.host:
            room.deputy = None
        self._refresh(room.audience(person, None))
        return person

    def detach(self, person: Person, connection: Connection) -> None:
        if self._connections.get(person.id) is connection:
            del self._connections[person.id]
            person.present = False
            self._last_visit = self._clock()
            if person.id == self.room.host:
                self._host_seen = self._clock()
            self._refresh(self.room.audience(person, None))

    def handle(self, person: Person, request: Request) -> None:
        """Carries out a person's request. If it raises PushPopError, nothing has changed."""
        self.room.permit(person, request)
        match request.action:
            case actions.Say(phrase):
                self._say(person, Said(person.id, phrase))
            case actions.Fetch():
                if not self._fetches.take(person.id):
                    raise RefusedError(Reason.TOO_FAST, "ask for progress less often")
                progress = Progress(self.room.progress(person), self.room.work(person))
                self._connections[person.id].send(progress)
            case action:
                self._act(person, action, request.id)
        person.ack = request.id
        self._refresh([person.id])

    def sweep(self) -> None:
        """Does the upkeep that depends on time alone."""
        now, limits, room = self._clock(), self._limits, self.room
        if not self.journal.is_saved:
            self.journal.write()
            self._check_saving()
        deserted = not (self._connections or room.is_playing)
        if now - self._last_action > limits.idle or (
            deserted and now - self._last_visit > limits.deserted_lobby
        ):
            self.close(Reason.EXPIRED)
        elif isinstance(room, TableRoom):
            if room.host in self._connections:
                self._host_seen = now
            is_away = now - self._host_seen > limits.host_absence
            deputy = min(self._connections, default=None) if is_away else None
            if deputy != room.deputy:
                room.deputy = deputy
                self._refresh(room.people)

    def close(self, reason: Reason) -> None:
        self.ending = self.ending or reason
        for member in list(self._connections):
            self._part(member, reason)
        self.stop_bots()

    def stop_bots(self) -> None:
        if self._bots:
            self._bots.cancel()

    def _act(self, person: Person, action: Action, number: int) -> None:
        room = self.room
        # A child who typed their name is listed in the class book with their first work.
        is_first = isinstance(room, ClassRoom) and person.pupil not in room.answered
        self._record(Acted(person.id, number, date.today(), action))
        self.has_results |= is_first and isinstance(action, actions.Report | actions.HandIn)
        self.has_results |= isinstance(action, actions.Next | actions.Roster | actions.EndNow)
        if room.is_closed:
            self.close(Reason.CLOSED)
            return
        if isinstance(action, actions.Leave | actions.Remove | actions.Allow):
            self._part_the_gone()
            if isinstance(room, ClassRoom) and (abandoned := room.abandoned):
                self.relist(Relisted(removed=abandoned))
        # The one who is waiting for an answer gets it first.
        self._refresh([person.id])
        audience = room.audience(person, action)
        if person.pupil:
            self._refresh_soon(audience)
        else:
            self._refresh(audience)
        self._wake_bots()

    def _say(self, person: Person, said: Said) -> None:
        if not (teammates := self.room.teammates(person)):
            raise IllegalError("you have no teammate to say it to")
        if not self._phrases.take(person.id):
            raise RefusedError(Reason.TOO_FAST, "wait a little before saying more")
        for member in self._connections.keys() & teammates:
            self._connections[member].send(said)

    def _record(self, entry: Entry) -> None:
        enact(self.room, entry)
        self.journal.add(entry)
        self._last_action = self._clock()
        self._check_saving()
        if self.journal.entries >= self._limits.journal_entries:
            self.close(Reason.EXPIRED)

    def _check_saving(self) -> None:
        if self.is_saved != self._was_saved:
            self._was_saved = self.is_saved
            self._refresh(self.room.people)
            if not self._was_saved:
                code = self.room.opening.code
                _log.warning("pushpop: can't save room %s: it waits in memory for the disk", code)

    def _wake_bots(self) -> None:
        idle = self._bots is None or self._bots.done()
        if idle and not self.ending and self.room.bot_to_play() is not None:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        room = self.room
        while room.match and (seat := room.bot_to_play()) is not None:
            self._record(BotDecided(seat, bots.decide(room.match, seat)))
            self._refresh(room.people)
            # Other rooms get their turn between decisions.
            await asyncio.sleep(0)

    def _refresh(self, members: Iterable[int]) -> None:
        for member in members:
            if connection := self._connections.get(member):
                connection.refresh()

    def _refresh_soon(self, members: Iterable[int]) -> None:
        """Sends everyone the new state shortly, so that forty quick actions cost one message."""

        def refresh() -> None:
            self._refresh(self._behind)
            self._behind.clear()

        if not self._behind:
            asyncio.get_running_loop().call_later(self._limits.gathering, refresh)
        self._behind.update(members)

    def _part_the_gone(self) -> None:
        for member in self._connections.keys() - self.room.people.keys():
            self._part(member, self.room.gone[member])

    def _part(self, member: int, reason: Reason) -> None:
        if connection := self._connections.pop(member, None):
            connection.end(reason, _PARTINGS[reason])
