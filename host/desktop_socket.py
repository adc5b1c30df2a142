"""A Socket on the game's running asyncio loop. For the desktop only."""

import asyncio
import ssl
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

import truststore

from host.sockets import SocketState
from host.tolerating import Tolerating

if TYPE_CHECKING:
    from aiohttp import ClientWebSocketResponse

_CLOSING_SECONDS = 2


class DesktopSocket:
    # The loop holds its tasks weakly, and a closing socket has no other owner.
    _running: ClassVar[set[asyncio.Task[None]]] = set()

    def __init__(self, address: str) -> None:
        self.state = SocketState.CONNECTING
        self._received: list[str] = []
        # None ends the queue.
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._task = asyncio.get_running_loop().create_task(self._run(address))
        self._running.add(self._task)
        self._task.add_done_callback(self._running.discard)

    def send(self, text: str) -> None:
        if self.state is SocketState.OPEN:
            self._unsent.put_nowait(text)

    def receive(self) -> list[str]:
        received, self._received = self._received, []
        return received

    def close(self) -> None:
        if self.state is SocketState.OPEN:
            self._unsent.put_nowait(None)
            self._task.get_loop().call_later(_CLOSING_SECONDS, self._task.cancel)
        else:
            self._task.cancel()
        self.state = SocketState.CLOSED

    async def _run(self, address: str) -> None:
        try:
            # Importing it takes many frames.
            aiohttp = await asyncio.to_thread(import_module, "aiohttp")
            # The system's root certificates: python.org's Python for macOS has none of its own.
            context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            with Tolerating(aiohttp.ClientError, OSError, ValueError, to=f"talk to {address}"):
                async with (
                    aiohttp.ClientSession() as session,
                    session.ws_connect(address, ssl=context) as link,
                ):
                    self.state = SocketState.OPEN
                    await self._talk(link)
        finally:
            self.state = SocketState.CLOSED

    async def _talk(self, link: "ClientWebSocketResponse") -> None:
        writing = asyncio.create_task(self._write(link))
        try:
            async for message in link:
                if isinstance(message.data, str):
                    self._received.append(message.data)
        finally:
            writing.cancel()

    async def _write(self, link: "ClientWebSocketResponse") -> None:
        with Tolerating(OSError, to="send to the room server"):
            while (text := await self._unsent.get()) is not None:
                await link.send_str(text)
        await link.close()
