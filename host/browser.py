"""The game's host in a web page, on either runtime."""

from binascii import a2b_base64
from collections.abc import Callable, Iterable
from typing import Any, get_args

from game.launch import Launch
from host.base import Host, Mirror, Viewport
from host.bridge import Bridge, PageError
from host.events import Event, FileGiven
from host.sockets import Socket
from host.storage import StorageError

# Each name in a link, and its field of Launch.
LINK_NAMES = {
    name: name for name in ("preset", "opponent", "seed", "lang", "code", "hide", "room", "server")
} | {"class": "classroom", "topic": "topic", "twist": "twists"}
# What mail programs, social networks and itch.io add to a link, unasked.
TRACKING_PREFIXES = ("utm_", "mc_", "_ga", "_gl", "_hs")
TRACKING_NAMES = frozenset(
    {"fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "ttclid", "twclid", "yclid"}
    | {"igsh", "igshid", "si", "ref", "source", "authuser", "usp", "v"}
)


def read_query(pairs: Iterable[tuple[str, str]]) -> tuple[Launch, list[str]]:
    """What a link asks for, and the names in it that mean nothing.

    Of two values the last wins, but every `twist` counts.
    """
    pairs = list(pairs)
    given: dict[str, Any] = dict(pairs)
    given["twist"] = tuple(value for name, value in pairs if name == "twist")
    unknown = [
        name
        for name in given
        if name
        and name not in LINK_NAMES
        and name not in TRACKING_NAMES
        and not name.startswith(TRACKING_PREFIXES)
    ]
    values = {field: given[name] for name, field in LINK_NAMES.items() if name in given}
    return Launch(**values), unknown


class BrowserStorage:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def read(self, name: str) -> str | None:
        text: str | None = self._call("read", name)
        return text

    def write(self, name: str, text: str) -> None:
        self._call("write", name, text)

    def delete(self, name: str) -> None:
        self._call("delete", name)

    def names(self) -> list[str]:
        return list(self._call("names"))

    def _call(self, operation: str, *values: str) -> Any:
        try:
            return self._bridge.call(operation, *values)
        except PageError as error:
            cause = "full" if error.kind == "QuotaExceededError" else "forbidden"
            raise StorageError(f"the browser's storage is {cause}") from error


class BrowserHost(Host):
    """The host in a web page. It polls the page once a frame, as nothing happens during one."""

    _viewport: Viewport

    def __init__(self, bridge: Bridge) -> None:
        self.storage = BrowserStorage(bridge)
        self.bridge = bridge
        self._event_types = {kind.__name__: kind for kind in get_args(Event)}
        self._events: list[Event] = []
        self.can_share = bridge.call("can_share")
        # The page's first news is always its size.
        self._take(bridge.poll())

    def read_link(self) -> tuple[Launch, list[str]]:
        return read_query(self.bridge.call("query"))

    async def next_frame(self, busy: bool) -> None:
        self._take(await self.bridge.wait(busy))

    def on_gesture(self, take_input: Callable[[], None]) -> None:
        def hear(news: list[list[Any]]) -> None:
            self._take(news)
            take_input()

        self.bridge.listen(hear)

    def _take(self, news: list[list[Any]]) -> None:
        for name, *fields in news:
            if name == "Viewport":
                self._viewport = Viewport(*fields)
            elif name == "FileGiven":
                file, base64 = fields
                self._events.append(FileGiven(file, None if base64 is None else a2b_base64(base64)))
            else:
                self._events.append(self._event_types[name](*fields))

    def viewport(self) -> Viewport:
        return self._viewport

    def poll(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def mirror(self, screen: Mirror) -> None:
        controls = [control._asdict() for control in screen.controls]
        self.bridge.call("mirror", {**screen._asdict(), "controls": controls})

    def announce(self, text: str) -> None:
        self.bridge.call("announce", text)

    def languages(self) -> list[str]:
        return list(self.bridge.call("languages"))

    def asks_for_less_motion(self) -> bool:
        return bool(self.bridge.call("asks_for_less_motion"))

    def has_voice(self, language: str) -> bool:
        return bool(self.bridge.call("has_voice", language))

    def speak(self, text: str, language: str) -> None:
        self.bridge.call("speak", text, language)

    def site_address(self) -> str:
        return str(self.bridge.call("site_address"))

    def forget_link(self, *names: str) -> None:
        self.bridge.call("forget_link", names)

    def keep_link(self, name: str, value: str) -> None:
        self.bridge.call("keep_link", name, value)

    def share_link(self, link: str) -> None:
        self.bridge.call("share_link", link)

    def copy_text(self, text: str) -> bool:
        return bool(self.bridge.call("copy_text", text))

    def protect_storage(self) -> None:
        self.bridge.call("protect_storage")

    def open_socket(self, address: str) -> Socket:
        from host.browser_socket import open_socket

        return open_socket(self.bridge, address)

    def open_link(self, address: str) -> None:
        self.bridge.call("open_link", address)

    def toggle_fullscreen(self) -> None:
        self.bridge.call("toggle_fullscreen")

    def save_file(self, name: str, text: str) -> str:
        """A page is never told which folder the browser puts its downloads in."""
        try:
            self.bridge.call("save_file", name, text)
        except PageError as error:
            raise StorageError(f"the browser would not download {name}") from error
        return name

    def print_page(self, html: str, name: str = "pushpop.html") -> None:
        self.bridge.call("print_page", html)

    def ask_for_file(self, name: str | None = None) -> None:
        self.bridge.call("ask_for_file")
