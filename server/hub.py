"""All the rooms of one server: opening, finding, recovering and closing them."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from random import Random

from game.errors import MalformedError, NewerError, PushPopError
from game.rooms.actions import Amend, Create, Entry, Join
from game.rooms.room import Enrolled, Opening, check_setup
from game.rooms.values import CODE_LENGTH, CODE_LETTERS, Kind, Reason, RefusedError, tidy_code
from server.access import Caller
from server.bookkeeper import Bookkeeper
from server.books import Books
from server.bots import check_bot
from server.journal import SUFFIX, Journal, new_room, recover
from server.limits import Allowance, Clock, Limits
from server.open_room import OpenRoom
from server.space import make_space

# 69 bits.
_SECRET_LETTERS = 16
_log = logging.getLogger(__name__)


def digest_of(secret: str) -> str:
    """The hash that is kept in place of a token or a key, so that the files let nobody in."""
    return sha256(secret.encode()).hexdigest()[:32]


class Hub:
    def __init__(
        self, home: Path, journals: Path, limits: Limits, clock: Clock, rng: Random
    ) -> None:
        self._journals, self._limits, self._clock, self._rng = journals, limits, clock, rng
        self._rooms: dict[str, OpenRoom] = {}
        self._by_token: dict[str, OpenRoom] = {}
        self._wrong_codes = Allowance(limits.wrong_codes, clock)
        self._openings = Allowance(limits.openings, clock)
        self._bookkeeper = Bookkeeper(Books(home, limits.class_books), self._rooms.values())

    async def enter(self, entry: Entry, caller: Caller) -> OpenRoom:
        """The room in which this token has, or is now given, a place. Raises PushPopError."""
        digest = digest_of(entry.token)
        if digest in self._by_token:
            return self._by_token[digest]
        if isinstance(entry, Create):
            book, pupils = await self._prepare(entry, caller)
            # The same message may have come on another connection meanwhile.
            if digest in self._by_token:
                return self._by_token[digest]
            opened = self._open(entry, caller, book, pupils)
            self._bookkeeper.hand_on_unsaved(opened)
        elif isinstance(entry, Join):
            opened = self._find(tidy_code(entry.room), caller)
        else:
            raise RefusedError(Reason.NO_ROOM, "that room has closed")
        opened.admit(digest, entry.name, entry.avatar)
        self._by_token[digest] = opened
        return opened

    async def amend(self, amend: Amend, caller: Caller) -> None:
        """Raises RefusedError if the disk fails."""
        await self._bookkeeper.amend(digest_of(amend.key), amend, caller.is_local)

    def recover(self) -> None:
        for path in sorted(self._journals.glob("*" + SUFFIX)):
            try:
                age = time.time() - path.stat().st_mtime
                room, journal, damage = recover(path)
            except (OSError, PushPopError) as error:
                _log.warning("pushpop: can't bring back the room in %s: %s", path, error)
                if isinstance(error, PushPopError) and not isinstance(error, NewerError):
                    # If it can't be set aside, the next start warns of it again.
                    with suppress(OSError):
                        path.replace(path.with_suffix(".damaged"))
                continue
            if damage:
                _log.warning("pushpop: %s is damaged, and read only up to %s", path, damage)
            opened = OpenRoom(room, journal, self._limits, self._clock)
            opened.has_results = True
            if age > self._limits.stale_journal:
                opened.close(Reason.EXPIRED)
            self._rooms[room.opening.code] = opened
            self._by_token |= dict.fromkeys(room.tokens, opened)

    async def sweep(self) -> None:
        self._wrong_codes.tidy()
        self._openings.tidy()
        await self._bookkeeper.watch_home_book()
        for opened in list(self._rooms.values()):
            opened.sweep()
            if opened.ending:
                await self._retire(opened)
            elif opened.has_results:
                opened.has_results = False
                await self._bookkeeper.store(opened, whole=not opened.room.is_playing)

    async def sync(self) -> None:
        due = [each.journal for each in self._rooms.values() if each.journal.needs_sync]
        for journal in due:
            journal.needs_sync = False
            await asyncio.to_thread(journal.sync)

    async def stop(self) -> None:
        """Stops every room. They stay in their journals, for the next start."""
        for opened in list(self._rooms.values()):
            opened.stop_bots()
            opened.journal.write()
            await self._bookkeeper.store(opened, whole=True)
        await self.sync()
        self._bookkeeper.close()

    async def _prepare(self, entry: Create, caller: Caller) -> tuple[str, tuple[Enrolled, ...]]:
        check_setup(entry.setup)
        check_bot(entry.setup)
        is_class = entry.setup.kind is Kind.CLASS
        if not self._openings.take((caller.address, is_class)):
            raise RefusedError(Reason.SERVER_FULL, "this address is opening rooms too quickly")
        if not is_class:
            return "", ()
        if entry.key is None:
            raise MalformedError('a class needs a "key"')
        home = await self._bookkeeper.home_book_of(entry.key) if caller.is_local else None
        book = home or digest_of(entry.key)
        return book, await self._bookkeeper.load(book)

    def _open(
        self, entry: Create, caller: Caller, book: str, pupils: tuple[Enrolled, ...]
    ) -> OpenRoom:
        limits = self._limits
        make_space(self._rooms.values(), entry.setup.kind, caller.address, limits)
        while (code := _letters(CODE_LENGTH, self._rng)) in self._rooms:
            pass
        invitation = code + _letters(_SECRET_LETTERS, self._rng)
        seed = self._rng.randbytes(16).hex()
        opening = Opening(code, invitation, seed, entry.setup, book, pupils)
        journal = Journal.begin(self._journals, opening)
        opened = OpenRoom(new_room(opening), journal, limits, self._clock, caller.address)
        self._rooms[code] = opened
        return opened

    def _find(self, code: str, caller: Caller) -> OpenRoom:
        opened = self._rooms.get(code[:CODE_LENGTH])
        invitation = opened.room.opening.invitation if opened and not opened.ending else None
        if opened and invitation and secrets.compare_digest(code.encode(), invitation.encode()):
            return opened
        # Right codes too, or the refusal would tell them from wrong ones.
        if not self._wrong_codes.has(caller.address):
            detail = "too many wrong codes came from this address: wait, or use the room's link"
            raise RefusedError(Reason.TOO_MANY_GUESSES, detail)
        if opened and invitation and len(code) == CODE_LENGTH:
            return opened
        self._wrong_codes.take(caller.address)
        raise RefusedError(Reason.NO_ROOM, "no room has that code")

    async def _retire(self, opened: OpenRoom) -> None:
        # Until the book has taken the answers, the room stays, and every sweep tries again.
        if not await self._bookkeeper.store(opened, whole=True):
            return
        opened.journal.delete()
        self._bookkeeper.forget(opened)
        del self._rooms[opened.room.opening.code]
        for digest in opened.room.tokens:
            self._by_token.pop(digest, None)


def _letters(count: int, rng: Random) -> str:
    return "".join(rng.choice(CODE_LETTERS) for _ in range(count))
