"""Python's half of the bridge to the page. build/page/shell/bridge.js is the other."""

import asyncio
import json
import platform
from collections.abc import Awaitable, Sequence
from typing import Any, Protocol


class PageError(Exception):
    """The page could not do as asked. `kind` is JavaScript's name for the error."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind


class Page(Protocol):
    def call(self, request: str) -> str: ...

    def poll(self) -> str: ...

    # These two are for Pyodide only.
    def frame(self, busy: bool) -> Awaitable[None]: ...

    def patches(self, pixels: object, patches: str) -> bool: ...


class Bridge:
    """Only ASCII JSON crosses: pygbag's runtime garbles other text, and can pass no lists."""

    # About a quarter of a second, as the page waits on Pyodide.
    IDLE_FRAMES = 15

    def __init__(self, page: Page, on_pyodide: bool) -> None:
        self._page = page
        self._on_pyodide = on_pyodide

    def call(self, operation: str, *values: object) -> Any:
        answer = json.loads(self._page.call(json.dumps([operation, *values])))
        if "error" in answer:
            raise PageError(answer["error"], answer["message"])
        return answer["value"]

    def poll(self) -> list[list[Any]]:
        """What happened since the last poll: each a name, and then its fields."""
        news = self._page.poll()
        return [] if news == "[]" else json.loads(news)

    def put_patches(self, pixels: object, patches: Sequence[Sequence[int]]) -> bool:
        return self._on_pyodide and self._page.patches(pixels, json.dumps(patches))

    async def wait(self, busy: bool) -> list[list[Any]]:
        """Poll at the next frame. If not busy, wait a little longer for something to happen."""
        if self._on_pyodide:
            await self._page.frame(busy)
            return self.poll()
        for _ in range(1 if busy else self.IDLE_FRAMES):
            # On pygbag's runtime, this lasts one animation frame.
            await asyncio.sleep(0)
            if news := self.poll():
                return news
        return []


def find_bridge() -> Bridge:
    # Not told by `import pyodide`, which pygbag's runtime fakes.
    window = getattr(platform, "window", None)
    if window is not None:
        return Bridge(window.pushpopBridge, on_pyodide=False)
    import js

    return Bridge(js.pushpopBridge, on_pyodide=True)
