"""One client's socket. Only its own task ever waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable

from aiohttp import web

from game.core import codec
from game.rooms.news import Error, News, State
from game.rooms.values import Reason
from host.tolerating import Tolerating
from server.access import Caller

_MOST_UNSENT = 200
_PARTING_SECONDS = 2


class Connection:
    """One client's socket. A client that falls behind gets one state, with all that it missed."""

    def __init__(
        self, socket: web.WebSocketResponse, caller: Caller, abort: Callable[[], None]
    ) -> None:
        self.caller = caller
        self.is_ending = False
        # Gives what has changed since it was last called.
        self.next_state: Callable[[], State | None] = lambda: None
        self._socket, self._abort = socket, abort
        self._unsent: deque[News] = deque()
        self._due = asyncio.Event()

    def refresh(self) -> None:
        self._due.set()

    def send(self, news: News) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.hang_up()
        elif not self.is_ending:
            self._unsent.append(news)
            self._due.set()

    def end(self, reason: Reason, detail: str) -> None:
        self.send(Error(reason, detail, final=True))
        self.hang_up()

    def hang_up(self) -> None:
        if not self.is_ending:
            self.is_ending = True
            self._due.set()
            asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._abort)

    async def write(self) -> None:
        with Tolerating(OSError, to="write to a client"):
            while self._unsent or not self.is_ending:
                await self._due.wait()
                self._due.clear()
                while self._unsent:
                    await self._socket.send_str(codec.to_text(self._unsent.popleft()))
                if not self.is_ending and (state := self.next_state()):
                    await self._socket.send_str(codec.to_text(state))
            await self._socket.close()
