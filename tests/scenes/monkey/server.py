"""The real room server with no network: it runs only when pumped, so a seed decides everything."""

import asyncio
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from aiohttp import WSMsgType

from host.sockets import SocketState
from server.access import Caller
from server.connection import Connection
from server.handler import Handler
from server.hub import Hub
from server.limits import Limits

_LIMITS = Limits(gathering=0)


class _AtOnce(Executor):
    def submit(self, call):
        future = Future()
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)
        return future


class Wire:
    """A client's socket."""

    def __init__(self):
        self.state = SocketState.OPEN
        self.up, self.down = asyncio.Queue(), []

    def send(self, text):
        if self.state is SocketState.OPEN:
            self.up.put_nowait(text)

    def receive(self):
        received, self.down = self.down, []
        return received

    def close(self):
        self.send(None)
        self.state = SocketState.CLOSED


class _ServersEnd:
    def __init__(self, wire):
        self._wire = wire

    async def __aiter__(self):
        while (text := await self._wire.up.get()) is not None:
            yield SimpleNamespace(type=WSMsgType.TEXT, data=text)

    async def send_str(self, text):
        text.encode()  # As a real socket must.
        self._wire.down.append(text)

    async def close(self):
        self._wire.close()


class Server(ExitStack):
    """Whatever its tasks raise comes out of `pump`."""

    def __init__(self, home, seed):
        super().__init__()
        self.home, self.journals = home, home / "rooms" / "server-1"
        self.journals.mkdir(parents=True, exist_ok=True)
        self.now = self._swept = 0.0
        self.wires, self._tasks, self._errors = [], set(), []
        self._rng = rng = Random(seed)
        for name, stand_in in {
            "server.bookkeeper.ThreadPoolExecutor": lambda _: _AtOnce(),
            "host.rooms.tickets.new_secret": lambda: rng.randbytes(16).hex(),
            "host.rooms.client.Random": lambda: Random(rng.random()),
            "host.saves.classbook.Random": lambda: Random(rng.random()),
        }.items():
            self.enter_context(patch(name, stand_in))
        self._runner = self.enter_context(asyncio.Runner())
        self._loop = self._runner.get_loop()
        self._loop.set_task_factory(self._watched_task)
        self._loop.set_exception_handler(lambda _, why: self._errors.append(why.get("exception")))
        self.hub = None
        # Whether callers sit at the server, and so use its own class book.
        self.is_local = True

    def _watched_task(self, loop, coroutine, **options):
        task = asyncio.Task(coroutine, loop=loop, **options)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task):
        self._tasks.remove(task)
        if not task.cancelled() and task.exception():
            self._errors.append(task.exception())

    def restart(self):
        """Every socket breaks, and the rooms come back from their journals."""

        async def restart():
            if self.hub:
                await self.hub.stop()
            self.hub = Hub(self.home, self.journals, _LIMITS, lambda: self.now, self._rng)
            self.hub.recover()
            self.hub.sync = lambda: asyncio.sleep(0)

        for wire in self.wires:
            wire.close()
        self.pump(0, 4)
        self._loop.run_until_complete(restart())

    def connect(self):
        if self.hub is None:
            self.restart()
        self.wires.append(wire := Wire())
        self._loop.create_task(self._serve(wire))
        return wire

    async def _serve(self, wire):
        socket = _ServersEnd(wire)
        connection = Connection(socket, Caller("127.0.0.1", self.is_local), lambda: None)
        writing = asyncio.create_task(connection.write())
        await Handler(self.hub, connection, _LIMITS, lambda: self.now).read(socket)
        connection.hang_up()
        await writing
        self.wires.remove(wire)

    def pump(self, seconds, turns=1):
        self.now += seconds
        if self.hub and self.now - self._swept > _LIMITS.sweep:
            self._swept = self.now
            self._loop.run_until_complete(self.hub.sweep())
        for _ in range(turns * bool(self._tasks)):
            self._loop.call_soon(self._loop.stop)
            self._loop.run_forever()
        if self._errors:
            raise self._errors.pop(0)
