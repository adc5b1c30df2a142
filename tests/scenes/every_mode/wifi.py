"""A device on the test's own server, whose network can be cut without a sign."""

from host.sockets import SocketState
from tests.playthroughs.device import Device
from tests.playthroughs.network import PageHost
from tests.playthroughs.transcript import Transcript


class Wifi:
    def __init__(self, server, **options):
        self.is_cut, self._network, self._sockets = False, server.network, []
        self.device = Device(Transcript(), lambda: _Host(server, self), **options)

    @property
    def is_connected(self):
        return bool(self._sockets)

    def cut(self):
        """The server notices at once. The device finds out only by hearing nothing."""
        self.is_cut = True
        self.hang_up()

    def mend(self):
        self.is_cut = False

    def hang_up(self):
        # The server limits how often a class's progress is fetched, by its own clock.
        self._network.now += 5
        while self._sockets:
            self._sockets.pop().lose()

    def connect(self, open_socket):
        if self.is_cut:
            return _Socket(None)
        self._sockets.append(_Socket(open_socket()))
        return self._sockets[-1]


class _Host(PageHost):
    def __init__(self, server, wifi):
        super().__init__(server, Transcript())
        self._wifi = wifi

    def open_socket(self, address):
        return self._wifi.connect(lambda: PageHost.open_socket(self, address))


class _Socket:
    def __init__(self, socket):
        self._socket, self._is_lost = socket, False

    @property
    def state(self):
        if self._is_lost:
            return SocketState.OPEN
        return self._socket.state if self._socket else SocketState.CLOSED

    def send(self, text):
        if self._socket:
            self._socket.send(text)

    def receive(self):
        return self._socket.receive() if self._socket else []

    def close(self):
        if self._socket:
            self._socket.close()

    def lose(self):
        self.close()
        self._socket, self._is_lost = None, True
