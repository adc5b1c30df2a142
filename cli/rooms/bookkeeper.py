"""Carries a class's answers from its room to its book, without holding up any room."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cli.rooms.books import Books
from game.progress.player import Player
from game.rooms.classroom import ClassRoom
from game.rooms.room import Enrolled
from host.storage import StorageError

T = TypeVar("T")
_log = logging.getLogger(__name__)


class Bookkeeper:
    def __init__(self, books: Books) -> None:
        self._books = books
        # One thread, so that a read sees every write that was asked for before it.
        self._thread = ThreadPoolExecutor(1)
        # What the disk has of each room, by its code and then by pupil.
        self._listed: dict[str, dict[str, Player]] = {}
        self._kept: dict[str, dict[str, Player]] = {}

    async def load(self, book: str) -> tuple[Enrolled, ...]:
        return await self._in_thread(lambda: self._books.load(book))

    async def store(self, room: ClassRoom, whole: bool) -> bool:
        """Unless `whole`, only the class book, which is one file: the journal has the rest."""
        code, book = room.opening.code, room.opening.book
        listed, kept = self._listed.setdefault(code, {}), self._kept.setdefault(code, {})
        named = room.answered | room.listed
        players = [Enrolled(*each) for each in room.players.items() if each[0] in named]
        to_list = [each for each in players if listed.get(each.pupil) is not each.player]
        to_keep = [
            each
            for each in players
            if whole and each.pupil in room.answered and kept.get(each.pupil) is not each.player
        ]
        try:
            if to_list:
                await self._in_thread(lambda: self._books.list_in(book, to_list))
                listed.update(to_list)
            if to_keep:
                await self._in_thread(lambda: self._books.keep(book, to_keep))
                kept.update(to_keep)
        except StorageError as error:
            _log.warning("pushpop: room %s's answers are not in the class book: %s", code, error)
            return False
        return True

    def forget(self, room: ClassRoom) -> None:
        self._listed.pop(room.opening.code, None)
        self._kept.pop(room.opening.code, None)

    def close(self) -> None:
        self._thread.shutdown()

    async def _in_thread(self, call: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)
