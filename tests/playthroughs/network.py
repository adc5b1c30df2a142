"""A real room server on 127.0.0.1 that goes quiet after each message, so timing decides nothing."""

import json
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random

from host.sockets import SocketState
from tests.playthroughs import internals
from tests.playthroughs.device import Device
from tests.playthroughs.transcript import compact
from tests.scenes.driver import ListeningHost
from tests.server.network import QUICK, Network

# The server's upkeep runs by the real clock, so it must never come round.
_LIMITS = QUICK._replace(sweep=3600)
_PING, _PONG = {"type": "ping"}, {"type": "pong"}
_QUIET_ROUNDS = 2


@contextmanager
def serving(seed):
    with tempfile.TemporaryDirectory() as home, internals.server_on_the_drivers_day():
        network = Network(Path(home))
        network.rng = Random(seed)
        try:
            yield Server(network.start(_LIMITS))
        finally:
            network.close()


class Server:
    def __init__(self, network):
        self.network, self.lines = network, []
        self._tokens = count(1)

    def new_token(self):
        return f"{next(self._tokens):032x}"

    def device(self, transcript, **options):
        """A device whose page this server sent."""
        return Device(transcript, lambda: PageHost(self, transcript), **options)

    def go_quiet(self):
        """Until the bots have played, and every line has all its news."""
        quiet_rounds = 0
        while quiet_rounds < _QUIET_ROUNDS:
            heard = [line.catch_up() for line in list(self.lines)]
            quiet_rounds = 0 if any(heard) else quiet_rounds + 1


class Line:
    """One WebSocket to the server."""

    def __init__(self, server):
        self.server, self.inbox = server, []
        self._raw = server.network.raw()
        server.lines.append(self)

    @property
    def is_open(self):
        return self in self.server.lines

    def send(self, message):
        self._raw.send(message)
        self.server.go_quiet()

    def catch_up(self):
        """Takes in all that the server says before it answers a ping. True if there was any."""
        before = len(self.inbox)
        # If the server has hung up, its last words can still be read.
        with suppress(ConnectionResetError):
            self._raw.send(_PING)
        while (news := self._raw.next()) != _PONG:
            if not isinstance(news, dict):
                self.server.lines.remove(self)
                break
            self.inbox.append(news)
        return len(self.inbox) > before

    def take(self):
        taken, self.inbox = self.inbox, []
        return taken

    def close(self):
        if self.is_open:
            self.server.lines.remove(self)
            self.server.network.run(self._raw.link.close())
            self.server.go_quiet()


class NotedSocket:
    """The socket of the device on screen. All that passes, but for pings, is in the transcript."""

    def __init__(self, server, transcript):
        self._line, self._transcript = Line(server), transcript
        self.room = {}

    @property
    def state(self):
        return SocketState.OPEN if self._line.is_open else SocketState.CLOSED

    def send(self, text):
        if self._line.is_open:
            if (message := json.loads(text)) == _PING:
                self._line.inbox.append(_PONG)
            else:
                self._transcript.note("sent", compact(message))
                self._line.send(text)

    def receive(self):
        taken = self._line.take()
        for news in _with_states_joined(each for each in taken if each != _PONG):
            if "room" in news:
                news["room"], self.room = _changed_fields(self.room, news["room"]), news["room"]
            self._transcript.note("received", compact(news))
        return [json.dumps(news) for news in taken]

    def close(self):
        self._line.close()


class PageHost(ListeningHost):
    def __init__(self, server, transcript):
        super().__init__()
        self._server, self._transcript, self.socket = server, transcript, None

    def site_address(self):
        return f"http://127.0.0.1:{self._server.network.port}/"

    def open_socket(self, address):
        assert address == self._server.network.address
        self.socket = NotedSocket(self._server, self._transcript)
        return self.socket


def _with_states_joined(messages):
    """The server may tell of the same events in one state or in several."""
    joined = []
    for news in messages:
        if joined and joined[-1]["type"] == news["type"] == "state":
            events = joined[-1].get("events", []) + news.get("events", [])
            joined[-1] |= news | ({"events": events} if events else {})
        else:
            joined.append(dict(news))
    return joined


def _changed_fields(before, after):
    """A room comes whole each time. A field that has gone is null here."""
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
