"""Python's half of the bridge to the page. build/page/shell/bridge.js is the other."""

import asyncio
import json
import platform
from binascii import b2a_base64
from collections.abc import Awaitable, Callable
from typing import Any, Protocol


class PageError(Exception):
    """The page could not do as asked. `kind` is JavaScript's name for the error."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind


class Page(Protocol):
    def call(self, request: str) -> str: ...

    def poll(self) -> str: ...

    def listen(self, listener: Callable[[], None]) -> None: ...

    # These two are for Pyodide only.
    def send(self, operation: str, data: bytes, *numbers: float) -> bool: ...

    def frame(self, busy: bool) -> Awaitable[None]: ...


class Bridge:
    """Calls to the page, and news from it, as ASCII JSON: pygbag's runtime garbles the rest."""

    # About a quarter of a second, as the page waits on Pyodide.
    IDLE_FRAMES = 15

    def __init__(self, page: Page, on_pyodide: bool) -> None:
        self._page = page
        self._on_pyodide = on_pyodide
        self._listener: Callable[[list[list[Any]]], None] | None = None
        self._has_heard = False
        self._listeners_error: Exception | None = None

    def call(self, operation: str, *values: object) -> Any:
        answer = json.loads(self._page.call(json.dumps([operation, *values])))
        if "error" in answer:
            raise PageError(answer["error"], answer["message"])
        return answer["value"]

    def poll(self) -> list[list[Any]]:
        """What happened since the last poll: each a name, and then its fields."""
        news = self._page.poll()
        return [] if news == "[]" else json.loads(news)

    def send(self, operation: str, data: bytes, *numbers: float) -> bool:
        """Gives bytes to a method of the page's compositor. Only Pyodide can lend its memory."""
        if self._on_pyodide:
            return bool(self._page.send(operation, data, *numbers))
        return bool(self.call("send", operation, b2a_base64(data).decode(), *numbers))

    def listen(self, listener: Callable[[list[list[Any]]], None]) -> None:
        """It gets the news during a `wait`, inside the page's handler of each tap and key."""
        self._listener = listener
        self._page.listen(self._hear)

    def _hear(self) -> None:
        self._has_heard = True
        try:
            if self._listener and not self._listeners_error:
                self._listener(self.poll())
        except Exception as error:
            # The page would only log it, and play on with a half-done move.
            self._listeners_error = error

    async def wait(self, busy: bool) -> list[list[Any]]:
        """Poll at the next frame. If not busy, wait a little longer for something to happen."""
        self._has_heard = False
        if self._on_pyodide:
            await self._page.frame(busy)
            news = self.poll()
        else:
            news = await self._wait_on_pygbag(busy)
        if self._listeners_error:
            raise self._listeners_error
        return news

    async def _wait_on_pygbag(self, busy: bool) -> list[list[Any]]:
        for _ in range(1 if busy else self.IDLE_FRAMES):
            # There, this lasts one animation frame.
            await asyncio.sleep(0)
            if (news := self.poll()) or self._has_heard:
                return news
        return []


def find_bridge() -> Bridge:
    # Not told by `import pyodide`, which pygbag's runtime fakes.
    window = getattr(platform, "window", None)
    if window is not None:
        return Bridge(window.pushpopBridge, on_pyodide=False)
    import js

    return Bridge(js.pushpopBridge, on_pyodide=True)
