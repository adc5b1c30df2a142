"""A WebSocket that is polled once a frame. No method blocks or raises."""

from enum import Enum
from typing import Protocol


class SocketState(Enum):
    CONNECTING = "connecting"
    OPEN = "open"
    # For good, whether it failed to open, broke, or was closed by either end.
    CLOSED = "closed"


class Socket(Protocol):
    @property
    def state(self) -> SocketState: ...

    def send(self, text: str) -> None:
        """Sends a message, or does nothing if the socket is not open."""

    def receive(self) -> list[str]:
        """The messages since the last call, even if the socket has closed meanwhile."""

    def close(self) -> None:
        """Closes the socket, once what was sent before has gone out."""
