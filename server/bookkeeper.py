"""Carries a class's answers to its book and the book's names back, without holding up any room."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from game.progress.merging import fuller
from game.progress.player import Player
from game.rooms.actions import Amend
from game.rooms.class_room import ClassRoom
from game.rooms.listing import Change, Relisted
from game.rooms.room import Enrolled
from game.rooms.values import Reason, RefusedError
from host.storage import StorageError
from server.books import Books
from server.open_room import OpenRoom

_log = logging.getLogger(__name__)

T = TypeVar("T")
_AMENDMENTS_REMEMBERED = 10_000


class Bookkeeper:
    def __init__(self, books: Books, rooms: Collection[OpenRoom]) -> None:
        """`rooms` is a live view of all the server's rooms."""
        self._books, self._rooms = books, rooms
        self._thread = ThreadPoolExecutor(1)
        # One errand at a time, or a room could write back a pupil who has just been removed.
        self._errand = asyncio.Lock()
        # What the disk has of each room, by its code and then by pupil.
        self._listed: dict[str, dict[str, Player]] = {}
        self._kept: dict[str, dict[str, Player]] = {}
        self._amended: deque[str] = deque(maxlen=_AMENDMENTS_REMEMBERED)
        self._home_stamps: dict[str, object] = {}

    async def home_book_of(self, key: str) -> str | None:
        return await self._in_thread(partial(self._books.home_book_of, key))

    async def load(self, book: str) -> tuple[Enrolled, ...]:
        async with self._errand:
            # The last lesson's room may have been left in the middle of a game.
            await self._store_all(book)
            return await self._in_thread(partial(self._books.load, book))

    async def store(self, opened: OpenRoom, whole: bool) -> bool:
        """Unless `whole`, only the class book, which is one file: the journal has the rest."""
        if not isinstance(opened.room, ClassRoom):
            return True
        async with self._errand:
            return await self._store(opened, whole)

    async def amend(self, own_book: str, amend: Amend, is_local: bool) -> None:
        """Changes the books that this teacher opens, and their rooms. Raises PushPopError."""
        async with self._errand:
            if amend.serial in self._amended:
                return
            books, change = [own_book], Change(amend.removed, amend.renamed)
            home = await self.home_book_of(amend.key) if is_local else None
            if home and not await self._in_thread(partial(self._books.is_home_key, amend.key)):
                books.append(home)
            try:
                for book in books:
                    if not await self._store_all(book):
                        raise StorageError("the class book cannot be written")
                    await self._in_thread(partial(self._books.amend, book, change))
            except StorageError as error:
                raise RefusedError(Reason.SERVER_FULL, "this server's disk has failed") from error
            self._amended.append(amend.serial)
            await self._store_all(own_book)
            if home:
                await self._store_all(home)

    async def watch_home_book(self) -> None:
        """Looks for changes that the game on this computer has made to the class books."""
        in_use = {each.room.opening.book for each in self._rooms}
        before, self._home_stamps = self._home_stamps, self._books.home_stamps(in_use)
        for book, stamp in self._home_stamps.items():
            if stamp != before.get(book, "not read yet"):
                for opened in self._rooms_of(book):
                    opened.has_results = True
                async with self._errand:
                    await self._in_thread(partial(self._books.tidy, book))

    def hand_on_unsaved(self, new: OpenRoom) -> None:
        """A class goes on from the answers that the disk could not take from its earlier rooms."""
        for earlier in self._rooms_of(new.room.opening.book):
            old, room = earlier.room, new.room
            if earlier is new or earlier.is_saved:
                continue
            if isinstance(old, ClassRoom) and isinstance(room, ClassRoom):
                removed = old.booked - room.booked
                enrolled = (
                    Enrolled(pupil, fuller(room.players.get(pupil, player), player))
                    for pupil, player in _changed(old, (old.answered | old.listed) - removed, {})
                )
                new.relist(Relisted(tuple(enrolled)))
                new.note_booking(succeeded=False)

    def forget(self, opened: OpenRoom) -> None:
        self._listed.pop(opened.room.opening.code, None)
        self._kept.pop(opened.room.opening.code, None)

    def close(self) -> None:
        self._thread.shutdown()

    def _rooms_of(self, book: str) -> list[OpenRoom]:
        return [each for each in self._rooms if each.room.opening.book == book]

    async def _store_all(self, book: str) -> bool:
        return all([await self._store(each, whole=True) for each in self._rooms_of(book)])

    async def _store(self, opened: OpenRoom, whole: bool) -> bool:
        try:
            if isinstance(room := opened.room, ClassRoom):
                await self._exchange(opened, room)
                if whole:
                    await self._keep(room)
        except StorageError as error:
            _log.info("pushpop: can't write the class book yet: %s", error)
            opened.note_booking(succeeded=False)
            return False
        opened.note_booking(succeeded=True)
        return True

    async def _exchange(self, opened: OpenRoom, room: ClassRoom) -> None:
        listed = self._listed.setdefault(room.opening.code, {})
        due = _changed(room, room.answered | room.listed, listed)
        names = {pupil: player.name for pupil, player in room.players.items()}
        exchange = partial(self._books.exchange, room.opening.book, due, names, set(room.booked))
        news = await self._in_thread(exchange)
        listed.update(due)
        if news != Relisted():
            opened.relist(news)

    async def _keep(self, room: ClassRoom) -> None:
        kept = self._kept.setdefault(room.opening.code, {})
        if due := _changed(room, room.answered, kept):
            await self._in_thread(partial(self._books.keep, room.opening.book, due))
            kept.update(due)

    async def _in_thread(self, call: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)


def _changed(room: ClassRoom, among: set[str], stored: Mapping[str, Player]) -> list[Enrolled]:
    return [
        Enrolled(pupil, player)
        for pupil, player in room.players.items()
        if pupil in among and stored.get(pupil) is not player
    ]
