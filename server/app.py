"""Mounts the rooms on an aiohttp application."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random, SystemRandom

from aiohttp import web

from game.rooms.actions import MAX_MESSAGE_BYTES
from game.rooms.values import Reason
from host.file_storage import FileStorage, home_folder
from host.rooms.address import PATH
from host.storage import StorageError
from server.access import Access
from server.connection import Connection
from server.handler import Handler
from server.hub import Hub
from server.limits import Clock, Limits

# Up to here a message is read in order to be refused. Beyond it, the socket closes with 1009.
_LONGEST_FRAME = 8 * MAX_MESSAGE_BYTES
_MOST_SERVERS = 4
_log = logging.getLogger(__name__)


def add_rooms(
    app: web.Application,
    home: Path | None = None,
    access: Access | None = None,
    limits: Limits | None = None,
    clock: Clock = time.monotonic,
    rng: Random | None = None,
) -> None:
    """Adds the rooms to an application. Those saved in `home` come back when it starts.

    `rng` makes the codes and the deals. Only a test should give one, as it can be foretold.
    """
    home, rng = home or home_folder(), rng or SystemRandom()
    rooms = _Rooms(home, access or Access(), limits or Limits(), clock, rng)
    app.router.add_get("/" + PATH, rooms.answer)
    app.cleanup_ctx.append(rooms.run)
    app.on_shutdown.append(rooms.hang_up)


class _Rooms:
    _hub: Hub

    def __init__(
        self, home: Path, access: Access, limits: Limits, clock: Clock, rng: Random
    ) -> None:
        self._home, self._access, self._limits, self._clock = home, access, limits, clock
        self._rng = rng
        self._handlers: set[Handler] = set()
        self._by_address: Counter[str] = Counter()

    async def run(self, app: web.Application) -> AsyncIterator[None]:
        with ExitStack() as held:
            journals = self._journals(held)
            self._hub = hub = Hub(self._home, journals, self._limits, self._clock, self._rng)
            hub.recover()
            # Before anyone can come back, as a pupil may have been removed meanwhile.
            await hub.sweep()
            chores = [self._drop_silent, hub.sweep, hub.sync]
            tasks = [asyncio.create_task(self._repeat(chore)) for chore in chores]
            yield
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await hub.stop()

    async def hang_up(self, app: web.Application) -> None:
        for handler in self._handlers:
            handler.connection.hang_up()

    async def answer(self, request: web.Request) -> web.StreamResponse:
        # Compression would cost each connection more memory than all the rest.
        socket = web.WebSocketResponse(compress=False, max_msg_size=_LONGEST_FRAME, timeout=2)
        if not socket.can_prepare(request):
            raise web.HTTPBadRequest(text="This address is for PushPop's WebSockets.")
        try:
            await socket.prepare(request)
        except ConnectionResetError:
            # A phone has given up while the server was starting.
            raise web.HTTPRequestTimeout from None
        caller, transport, limits = self._access.caller(request), request.transport, self._limits
        connection = Connection(socket, caller, transport.abort if transport else lambda: None)
        # Said on the socket, because a page can't see why a handshake failed.
        if not self._access.allows(request):
            connection.end(Reason.ORIGIN, "this page is not allowed: see pushpop serve --origin")
        elif (
            len(self._handlers) >= limits.connections
            or self._by_address[caller.address] >= limits.connections_per_address
        ):
            connection.end(Reason.SERVER_FULL, "this server has too many connections")
        handler = Handler(self._hub, connection, limits, self._clock)
        self._handlers.add(handler)
        self._by_address[caller.address] += 1
        writing = asyncio.create_task(connection.write())
        try:
            await handler.read(socket)
        finally:
            self._handlers.remove(handler)
            self._by_address -= Counter([caller.address])
            connection.hang_up()
            await writing
        return socket

    async def _drop_silent(self) -> None:
        for handler in self._handlers:
            if handler.is_silent:
                handler.connection.hang_up()

    async def _repeat(self, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(self._limits.sweep)
            try:
                await chore()
            except Exception:
                _log.exception("pushpop: the rooms' upkeep failed")

    def _journals(self, held: ExitStack) -> Path:
        """A folder that no other running server has. Where none can be had, nothing is saved."""
        rooms = self._home / "rooms"
        for number in range(1, _MOST_SERVERS + 1):
            # Another server holds this folder, so the next is tried.
            with suppress(StorageError):
                held.enter_context(FileStorage(rooms / f"server-{number}").lock())
                return rooms / f"server-{number}"
        _log.warning("pushpop: can't keep rooms in %s: they won't outlive this server", rooms)
        return rooms / "nowhere"
