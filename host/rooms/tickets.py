"""The secrets that a device keeps: the token of its seat, and a teacher's key to each class."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.details import FIRST_CLASS
from game.errors import PushPopError
from game.rooms.actions import Request, from_text, to_text
from game.rooms.values import Secret
from host.saves.classes import place_of
from host.saves.envelope import SealedFormat
from host.storage import Storage
from host.tolerating import Tolerating


class Ticket(NamedTuple):
    token: Secret
    code: str
    # What the client was given as `server`.
    server: str = ""
    # The decisions and the answers that the server had not confirmed, as they are sent.
    unsent: tuple[str, ...] = ()


class _Key(NamedTuple):
    key: Secret
    server: str


class _Keys(NamedTuple):
    """One for each server, so that no server learns the key to a class on another."""

    keys: tuple[_Key, ...] = ()


_TICKET = SealedFormat("room-ticket", Ticket)
_KEYS = SealedFormat("class-keys", _Keys)
# How the key of any class but a device's first begins. A server gives its own computer's first
# class to whoever else calls from that computer, and must not do so for these.
FURTHER_CLASS = "c1a55000"


def new_secret() -> str:
    return os.urandom(16).hex()


def saved_ticket(storage: Storage) -> Ticket | None:
    """The seat that this device last had, unless it has left."""
    with Tolerating(PushPopError, to="read the ticket to a room"):
        if text := storage.read(_TICKET.name):
            return _TICKET.open(text)
    return None


def keep_ticket(storage: Storage, ticket: Ticket) -> None:
    """Without storage the game goes on, and only a reload loses the seat."""
    with Tolerating(PushPopError, to="keep the ticket to a room"):
        storage.write(_TICKET.name, _TICKET.seal(ticket))


def keep_unsent(storage: Storage, token: str, requests: Sequence[Request]) -> None:
    saved = saved_ticket(storage)
    if saved and saved.token == token:
        keep_ticket(storage, saved._replace(unsent=tuple(map(to_text, requests))))


def unsent_requests(storage: Storage, token: str) -> list[Request]:
    saved = saved_ticket(storage)
    with Tolerating(PushPopError, to="read the answers that were not sent"):
        if saved and saved.token == token:
            return [each for each in map(from_text, saved.unsent) if isinstance(each, Request)]
    return []


def forget_ticket(storage: Storage, token: str) -> None:
    saved = saved_ticket(storage)
    if saved and saved.token == token:
        with Tolerating(PushPopError, to="delete the ticket to a room"):
            storage.delete(_TICKET.name)


def class_keys(storage: Storage, class_id: str = FIRST_CLASS) -> dict[str, str]:
    """By server: one for each on which this device has opened a room for the class."""
    with Tolerating(PushPopError, to="read the class keys"):
        if text := storage.read(place_of(_KEYS.name, class_id)):
            return {each.server: each.key for each in _KEYS.open(text).keys}
    return {}


def class_key(storage: Storage, server: str, class_id: str = FIRST_CLASS) -> str:
    keys = class_keys(storage, class_id)
    if server not in keys:
        start = "" if class_id == FIRST_CLASS else FURTHER_CLASS
        keys[server] = start + new_secret()[len(start) :]
        kept = _Keys(tuple(_Key(key, each) for each, key in keys.items()))
        with Tolerating(PushPopError, to="keep a class key"):
            storage.write(place_of(_KEYS.name, class_id), _KEYS.seal(kept))
    return keys[server]
