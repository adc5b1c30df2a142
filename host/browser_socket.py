"""A Socket that the page holds. build/page/shell/sockets.js is its other half."""

from host.base import NoSocket
from host.bridge import Bridge, PageError
from host.sockets import Socket, SocketState
from host.tolerating import Tolerating


class BrowserSocket:
    def __init__(self, bridge: Bridge, number: int) -> None:
        self._bridge, self._number = bridge, number

    @property
    def state(self) -> SocketState:
        return SocketState(self._bridge.call("socket_state", self._number))

    def send(self, text: str) -> None:
        self._bridge.call("socket_send", self._number, text)

    def receive(self) -> list[str]:
        return list(self._bridge.call("socket_receive", self._number))

    def close(self) -> None:
        self._bridge.call("socket_close", self._number)


def open_socket(bridge: Bridge, address: str) -> Socket:
    # A browser refuses some addresses and ports outright.
    with Tolerating(PageError, to=f"open {address}"):
        return BrowserSocket(bridge, bridge.call("socket_open", address))
    return NoSocket()
