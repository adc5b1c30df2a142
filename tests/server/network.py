"""A real room server and real sockets on 127.0.0.1, driven from ordinary, synchronous tests."""

import asyncio
import json
import time
from random import Random

import aiohttp
import pytest
from aiohttp import web

from game.rooms.actions import Choose, Claim, Draw, Stand, Throw
from game.rooms.values import Kind, Setup, Stage
from game.rummy21.cards import total
from host.desktop_socket import DesktopSocket
from host.rooms.client import RoomClient, Status
from host.rooms.tickets import new_secret
from server.app import add_rooms
from server.limits import Limits, Rate
from tests.host.saves.storages import MemoryStorage

# Tests play far faster than children.
QUICK = Limits(messages=Rate(10_000, 10_000), sweep=0.01, gathering=0)


class Tap:
    """A socket that notes all that it hears, and can lose what passes either way."""

    def __init__(self, socket, heard):
        self.socket, self.heard = socket, heard
        self.deaf = self.mute = False

    @property
    def state(self):
        return self.socket.state

    def send(self, text):
        if not self.mute:
            self.socket.send(text)

    def receive(self):
        texts = self.socket.receive()
        self.heard.extend(texts)
        return [] if self.deaf else texts

    def close(self):
        self.socket.close()


class Raw:
    """A client that sends whatever it is told to."""

    def __init__(self, net, link):
        self.net, self.link = net, link

    def send(self, message):
        if isinstance(message, bytes):
            self.net.run(self.link.send_bytes(message))
        else:
            self.net.run(
                self.link.send_str(message if isinstance(message, str) else json.dumps(message))
            )

    def next(self, *types):
        """The next message of one of these types, or the code that the socket closed with."""
        while True:
            message = self.net.run(self.link.receive(10))
            if message.type is not aiohttp.WSMsgType.TEXT:
                return self.link.close_code
            if (news := json.loads(message.data))["type"] in types or not types:
                return news

    def ask(self, message, *types):
        self.send(message)
        return self.next(*types)

    def enter(self, kind, **fields):
        return self.ask({"type": kind, "version": 1, "token": new_secret(), **fields})


class Network:
    def __init__(self, home):
        self.home, self.port, self.clients = home, 0, []
        self.loop = asyncio.new_event_loop()
        # The server's clock, which stands still until a test moves it.
        self.now = 0.0
        self.rng = Random(1)
        self.runner = self._session = None

    @property
    def address(self):
        return f"ws://127.0.0.1:{self.port}/rooms"

    def run(self, awaitable):
        return self.loop.run_until_complete(awaitable)

    def start(self, limits=QUICK, access=None):
        self.stop()
        app = web.Application()
        add_rooms(app, self.home, access, limits, lambda: self.now, self.rng)
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        self.run(self.runner.setup())
        self.run(web.TCPSite(self.runner, "127.0.0.1", self.port).start())
        self.port = self.runner.addresses[0][1]
        return self

    def stop(self):
        if self.runner:
            self.run(self.runner.cleanup())
            self.runner = None

    def close(self):
        for client in self.clients:
            client.close()
        if self._session:
            self.run(self._session.close())
        self.stop()
        if tasks := asyncio.all_tasks(self.loop):
            for task in tasks:
                task.cancel()
            self.run(asyncio.wait(tasks))
        self.loop.close()

    def socket(self):
        """A `connect` for a RoomClient. Call `pump` between frames."""

        async def connect():
            return DesktopSocket(self.address)

        return self.run(connect())

    def client(self, storage=None):
        def connect():
            client.tap = Tap(self.socket(), client.heard)
            return client.tap

        storage = storage or MemoryStorage()
        client = RoomClient(connect, storage)
        client.storage, client.heard = storage, []
        self.clients.append(client)
        return client

    def raw(self, **headers):
        async def connect():
            self._session = self._session or aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0)
            )
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            return await self._session.ws_connect(self.address, headers=named)

        return Raw(self, self.run(connect()))

    def pump(self):
        self.run(asyncio.sleep(0.001))

    def until(self, condition, pace=1):
        """Polls every client. For them, time passes `pace` times as fast as it really does."""
        began = last = time.monotonic()
        while not condition():
            assert last < began + 30, "it never happened"
            self.pump()
            seconds, last = time.monotonic() - last, time.monotonic()
            for client in self.clients:
                client.poll(min(seconds, 0.01) * pace)

    def enter(self, client):
        self.until(lambda: client.status is not Status.CONNECTING)
        return client

    def create(self, setup, name="Host", storage=None):
        client = self.client(storage)
        client.create(setup, name)
        return self.enter(client)

    def join(self, host, name="", storage=None):
        client = self.client(storage)
        client.join(host.room.code, name)
        return self.enter(client)

    def do(self, client, action):
        """Returns why it was refused, or None."""
        client.act(action)
        self.until(lambda: not client.pending)
        return next((why for each, why in client.take_refusals() if each == action), None)

    def table(self, people, setup):
        host = self.create(setup)
        return [host, *(self.join(host, f"Guest {number}") for number in range(1, people))]

    def classroom(self, children, setup=None, storage=None):
        host = self.create(setup or Setup(Kind.CLASS, 2), storage=storage)
        return host, [self.child(host, f"Child {number}") for number in range(children)]

    def child(self, host, name):
        phone = self.join(host)
        assert self.do(phone, Claim(name)) is None
        return phone

    def agree(self, clients):
        """Waits until they have all heard of the same turn."""
        self.until(
            lambda: (
                all(each.play for each in clients)
                and len({(each.play.game, each.play.turn) for each in clients}) == 1
            )
        )

    def play_out(self, clients, rng, stop=lambda: False):
        def step():
            for client in clients:
                if not client.pending and (choice := decision(client, rng)):
                    client.act(choice)
            return stop() or all(each.play and each.play.stage is Stage.OVER for each in clients)

        self.until(step)


def decision(client, rng):
    """Something legal for this client to do, if the game is waiting for it."""
    play = client.play
    if play is None or play.seat not in play.waiting or client.room.you.stood_in:
        return None
    if play.stage is Stage.DRAW:
        return Draw() if total(client.views[-1].known(play.seat)) < 18 else Stand()
    game = client.views[-1]
    if client.began.setup.game is Kind.STARHUNT:
        return rng.choice(Kind.STARHUNT.rulebook.options(game, play.seat))
    if play.stage is Stage.THROW:
        return Throw(rng.choice(game.hands[play.seat]))
    move = rng.choice(game.moves)
    return Choose(move.card, move.target)


@pytest.fixture
def net(home):
    network = Network(home).start()
    yield network
    network.close()
