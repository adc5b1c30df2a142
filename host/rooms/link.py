"""A socket that is opened again whenever it breaks or falls silent."""

from collections.abc import Callable
from random import Random

from game.rooms import actions
from host.sockets import Socket, SocketState

PING_SECONDS = 5.0
PATIENCE_SECONDS = 6.0
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0
_PING = actions.to_text(actions.Ping())


class Link:
    def __init__(
        self, connect: Callable[[], Socket], greeting: Callable[[], str], rng: Random
    ) -> None:
        """`greeting` gives the first message of each connection."""
        self._connect, self._greeting, self._rng = connect, greeting, rng
        self._socket: Socket | None = None
        self.is_open = False
        # Connections lost or never made, since the owner last set this to zero.
        self.failures = 0
        self._retry_in = self._since_sent = 0.0
        # How long the server has owed a reply.
        self._owed: float | None = None

    def poll(self, seconds: float) -> list[str]:
        if self._socket is None:
            self._retry_in -= seconds
            if self._retry_in <= 0:
                self._socket, self._owed = self._connect(), 0.0
            return []
        state = self._socket.state
        if received := self._socket.receive():
            self._owed = None
            return received
        self._since_sent += seconds
        if self._owed is not None:
            # A frame that took an age is this device's fault, and not the server's.
            self._owed += min(seconds, 1.0)
        if state is SocketState.CLOSED or (self._owed or 0) > PATIENCE_SECONDS:
            self.drop()
        elif state is SocketState.OPEN and not self.is_open:
            self.is_open, self._owed = True, None
            self.send(self._greeting())
        elif self.is_open and self._since_sent >= PING_SECONDS:
            self.send(_PING)
        return []

    def send(self, text: str) -> None:
        if self._socket and self.is_open:
            self._socket.send(text)
            self._since_sent, self._owed = 0.0, self._owed or 0.0

    def drop(self) -> None:
        """Hang up. A later `poll` tries again, at a time of its own among a class of phones."""
        if self._socket:
            self._socket.close()
        self._socket, self.is_open = None, False
        wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(self.failures, 10))
        self._retry_in = wait * (0.5 + self._rng.random() / 2)
        self.failures += 1
