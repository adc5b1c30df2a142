"""Takes a teacher's removals and renamings to each room server that has their class's list.

They wait among the saves until that server has confirmed them.
"""

import logging
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.classroom.details import FIRST_CLASS
from game.errors import PushPopError
from game.rooms import actions, news
from game.rooms.listing import Change
from game.rooms.values import Secret
from host.rooms.link import Link
from host.rooms.tickets import class_keys, new_secret
from host.saves.classes import classes_with, place_of
from host.saves.envelope import SealedFormat
from host.sockets import Socket
from host.storage import Storage
from host.tolerating import Tolerating

_log = logging.getLogger(__name__)
_MOST_WAITING = 500


class Amendment(NamedTuple):
    serial: Secret
    change: Change
    # Those that have still to confirm it.
    servers: tuple[str, ...]


class _Waiting(NamedTuple):
    amendments: tuple[Amendment, ...] = ()


_WAITING = SealedFormat("class-amendments", _Waiting)


def waiting_deliveries(storage: Storage) -> list[tuple[str, str]]:
    """Each server that has still to be told of a change, with the id of the class."""
    return sorted(
        {
            (server, class_id)
            for class_id in classes_with(storage, _WAITING.name)
            for amendment in waiting_amendments(storage, class_id)
            for server in amendment.servers
        }
    )


def waiting_amendments(storage: Storage, class_id: str = FIRST_CLASS) -> tuple[Amendment, ...]:
    with Tolerating(PushPopError, to="read the changes to the class list"):
        if text := storage.read(place_of(_WAITING.name, class_id)):
            return _WAITING.open(text).amendments
    return ()


def post_changes(
    storage: Storage, class_id: str, changes: Sequence[Change], only_to: Sequence[str] = ()
) -> None:
    """Raises StorageError."""
    if changes and (servers := tuple(only_to or class_keys(storage, class_id))):
        new = (Amendment(new_secret(), change, servers) for change in changes)
        _keep(storage, class_id, (*waiting_amendments(storage, class_id), *new))


def _keep(storage: Storage, class_id: str, amendments: Iterable[Amendment]) -> None:
    if waiting := tuple(each for each in amendments if each.servers)[-_MOST_WAITING:]:
        storage.write(place_of(_WAITING.name, class_id), _WAITING.seal(_Waiting(waiting)))
    else:
        storage.delete(place_of(_WAITING.name, class_id))


class Courier:
    """Delivers what waits for one server, in order and one at a time. Poll it once a frame."""

    def __init__(
        self, connect: Callable[[], Socket], storage: Storage, server: str, class_id: str
    ) -> None:
        self._storage, self._server, self._class_id = storage, server, class_id
        self._key = class_keys(storage, class_id).get(server)
        waiting = waiting_amendments(storage, class_id) if self._key else ()
        self.undelivered = [each for each in waiting if server in each.servers]
        self._link = Link(connect, self._next_message, Random())

    @property
    def failures(self) -> int:
        return self._link.failures

    def poll(self, seconds: float) -> None:
        for text in self._link.poll(seconds) if self.undelivered else ():
            try:
                self._hear(news.from_text(text))
            except PushPopError as error:
                _log.warning("Could not read a message from the room server: %s", error)
                self._link.drop()

    def close(self) -> None:
        self._link.drop()

    def _next_message(self) -> str:
        serial, change, _servers = self.undelivered[0]
        return actions.to_text(actions.Amend(self._key or "", serial, *change))

    def _hear(self, heard: news.News) -> None:
        if isinstance(heard, news.Error):
            _log.warning("The room server refused a change to the class list: %s", heard)
            self._link.drop()
        elif self.undelivered and heard == news.Amended(self.undelivered[0].serial):
            self._strike_out(self.undelivered.pop(0).serial)
            self._link.failures = 0
            if self.undelivered:
                self._link.send(self._next_message())
            else:
                self.close()

    def _strike_out(self, serial: str) -> None:
        def confirmed(amendment: Amendment) -> Amendment:
            others = tuple(each for each in amendment.servers if each != self._server)
            return amendment._replace(servers=others) if amendment.serial == serial else amendment

        with Tolerating(PushPopError, to="note that a change to the class list has arrived"):
            waiting = waiting_amendments(self._storage, self._class_id)
            _keep(self._storage, self._class_id, map(confirmed, waiting))
