"""A room's history on disk: a JSON object a line, each written before it is acknowledged."""

import json
import os
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from game.core import codec
from game.core.codec import Format, adding, tagged
from game.core.fields import required
from game.errors import MalformedError, NewerError, PushPopError
from game.rooms.actions import Action, Configure, Decision
from game.rooms.at_once import AtOnceRoom
from game.rooms.class_room import ClassRoom
from game.rooms.listing import Relisted
from game.rooms.room import Opening, Room
from game.rooms.table_room import TableRoom
from game.rooms.values import Activity, Kind
from server.bots import check_bot

# The first line. Version 2 added kinds of entry, 3 Star Hunt, 4 outfits, and 5 a class's activity.
_HEAD = Format("room-journal", Opening, [adding(), adding(), adding(), adding()])
SUFFIX = ".jsonl"


@tagged("admitted")
class Admitted:
    digest: str
    name: str = ""
    avatar: int = 0


@tagged("acted")
class Acted:
    member: int
    id: int
    day: date
    action: Action


@tagged("bot-decided")
class BotDecided:
    """Kept, not worked out again, so that a release with other bots resumes the same game."""

    seat: int
    decision: Decision


Entry = Admitted | Acted | BotDecided | Relisted


def new_room(opening: Opening) -> Room[Any]:
    check_bot(opening.setup)
    if opening.setup.activity is Activity.AT_ONCE:
        return AtOnceRoom(opening)
    return ClassRoom(opening) if opening.setup.kind is Kind.CLASS else TableRoom(opening)


def enact(room: Room[Any], entry: Entry) -> None:
    """The one way in which a room changes, live or from its journal. May raise PushPopError."""
    match entry:
        case Admitted(digest, name, avatar):
            room.admit(digest, name, avatar)
        case BotDecided(seat, decision):
            room.bot_decides(seat, decision)
        case Relisted():
            if not isinstance(room, ClassRoom):
                raise MalformedError("a table has no class list")
            room.relist(entry)
        case Acted(member, number, day, action):
            if (person := room.people.get(member)) is None:
                raise MalformedError(f"there is no member {member}")
            if isinstance(action, Configure):
                check_bot(action.setup)
            room.apply(person, action, day)
            person.ack = number


class Journal:
    def __init__(self, path: Path, size: int = 0, entries: int = 0) -> None:
        self.path, self.entries = path, entries
        # Whatever lies beyond is the start of a write that failed.
        self._size = size
        self._unwritten = b""
        self.needs_sync = False

    @staticmethod
    def begin(folder: Path, opening: Opening) -> "Journal":
        journal = Journal(folder / (opening.code + SUFFIX))
        journal._unwritten = _line(
            codec.to_text(opening, pushpop=_HEAD.name, version=_HEAD.version)
        )
        return journal

    @property
    def is_saved(self) -> bool:
        return not self._unwritten

    def add(self, entry: Entry) -> None:
        self._unwritten += _line(codec.to_text(entry))
        self.entries += 1
        self.write()

    def write(self) -> None:
        """What the disk refuses is kept for the next try."""
        flags = os.O_WRONLY | getattr(os, "O_BINARY", 0) | (0 if self._size else os.O_CREAT)
        with suppress(OSError):
            # The seed is in here, and with it every card.
            with os.fdopen(os.open(self.path, flags, 0o600), "wb") as file:
                file.seek(self._size)
                file.write(self._unwritten)
            self._size += len(self._unwritten)
            self._unwritten, self.needs_sync = b"", True

    def sync(self) -> None:
        """A write outlives the process at once. This makes it outlive a power cut, and is slow."""
        with suppress(OSError), self.path.open("r+b") as file:
            os.fsync(file.fileno())

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()


class Recovered(NamedTuple):
    room: Room[Any]
    journal: Journal
    # What was wrong with the line at which reading stopped.
    damage: str | None


def recover(path: Path) -> Recovered:
    """The room as of the last good line. Raises OSError or PushPopError if there is none."""
    # A kill may leave a last line with no end, which was never acknowledged.
    head, *lines = path.read_bytes().split(b"\n")[:-1] or [b""]
    room, size, entries, damage = new_room(_opening(head)), len(head) + 1, 0, None
    for line in lines:
        try:
            enact(room, codec.decode(Entry, json.loads(line)))
        except NewerError:
            raise
        except (PushPopError, ValueError, RecursionError) as error:
            damage = f"line {entries + 2}: {error}"
            path.with_suffix(".damaged").touch(0o600)
            path.with_suffix(".damaged").write_bytes(path.read_bytes())
            break
        size, entries = size + len(line) + 1, entries + 1
    if not room.people and not entries:
        raise MalformedError("it has no host")
    if path.stat().st_size > size:
        os.truncate(path, size)
    return Recovered(room, Journal(path, size, entries), damage)


def _opening(line: bytes) -> Opening:
    fields = codec.from_text(line.decode(errors="replace"))
    if fields.get("pushpop") != _HEAD.name:
        raise MalformedError("it is not a room's journal")
    return _HEAD.read(fields, required(fields, "version"))


def _line(text: str) -> bytes:
    return text.encode() + b"\n"
