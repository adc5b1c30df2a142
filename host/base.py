"""What the game asks of the machine that it runs on. The defaults suit a host that lacks it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from host.events import Event
from host.sockets import Socket, SocketState
from host.storage import Storage

MAX_FILE_BYTES = 1_000_000


class Viewport(NamedTuple):
    """The room for the picture in CSS pixels, clear of notches and bars."""

    width: float
    height: float
    pixel_ratio: float


class MirroredControl(NamedTuple):
    id: str
    role: Literal["button", "textbox"]
    label: str
    # Left, top, width and height in CSS pixels.
    box: tuple[float, float, float, float]
    enabled: bool = True
    # None unless the button is a choice that can be on or off.
    pressed: bool | None = None
    text: str = ""
    max_length: int = 0
    multiline: bool = False
    # For a moment it ignores the last finger, whose next tap would be half of a double tap.
    guarded: bool = False


class Mirror(NamedTuple):
    """The screen, as assistive technology and the page around the game need it."""

    screen: str
    language: str
    # The words on the screen that are not on a control, in reading order.
    texts: tuple[str, ...]
    controls: tuple[MirroredControl, ...]
    focus: str | None
    can_go_back: bool
    # Whether a new version may be started now.
    between_games: bool
    # Whether a clicker may be in use, whose F5 must not reload the page.
    in_class: bool = False


class OwnServer(Protocol):
    """A room server that the game has started. host.desktop_server explains the fields."""

    local_address: str
    address: str | None
    has_site: bool | None
    why: str

    @property
    def stopped(self) -> bool: ...

    def poll(self) -> bool: ...


class NoSocket:
    """A socket that could not be opened."""

    state = SocketState.CLOSED

    def send(self, text: str) -> None:
        return

    def receive(self) -> list[str]:
        return []

    def close(self) -> None:
        return


class Host(ABC):
    storage: Storage
    # The room server that a link, a flag or the player has named. It is not saved.
    named_server: str | None = None
    can_serve = False
    can_share = False
    own_server: OwnServer | None = None

    @abstractmethod
    async def next_frame(self, busy: bool) -> None:
        """Wait until the next frame is due. `busy` says that something is moving."""

    @abstractmethod
    def languages(self) -> list[str]:
        """The system's language tags, such as "es-MX", the favourite first."""

    def asks_for_less_motion(self) -> bool:
        """Whether the system is set to reduce motion. Only a browser tells."""
        return False

    @abstractmethod
    def save_file(self, name: str, text: str) -> str:
        """Hand the player a file, and return where to find it. May raise StorageError."""

    def print_page(self, html: str, name: str = "pushpop.html") -> str | None:
        """Print a plain page, or else save it as `save_file` does, and return where it is."""
        return self.save_file(name, html)

    def viewport(self) -> Viewport | None:
        """The page's room for the picture, or None where pygame owns the window and the input."""
        return None

    def poll(self) -> list[Event]:
        return []

    def on_gesture(self, take_input: Callable[[], None]) -> None:
        """Have it called between frames, inside the page's own handler of each tap and key.

        Only there does Safari open a picker or a link, download, copy, share or begin to speak.
        """
        return

    def mirror(self, screen: Mirror) -> None:
        """Called whenever the screen's words or controls change, and once it is first drawn."""
        return

    def announce(self, text: str) -> None:
        """Tell a screen reader."""
        return

    def has_voice(self, language: str) -> bool:
        return False

    def speak(self, text: str, language: str) -> None:
        """Read aloud, cutting off what is being said."""
        return

    def stop_speaking(self) -> None:
        """Called when the window is hidden. A page falls silent by itself."""
        return

    def site_address(self) -> str | None:
        """The address of the page that the game runs in, for making links."""
        return None

    def forget_link(self, *names: str) -> None:
        """Take these names, such as "room", out of the page's address, so a reload lacks them.

        "#" is the fragment.
        """
        return

    def keep_link(self, name: str, value: str) -> None:
        """Put this in the page's address, so a reload has it."""
        return

    def share_link(self, link: str) -> None:
        """Open the device's share sheet, if `can_share`."""
        return

    def copy_text(self, text: str) -> bool:
        """Copy to the page's clipboard. False if it refused. Only for a host with a viewport."""
        return False

    def protect_storage(self) -> None:
        """Ask a browser not to erase the storage on its own. It may ask the user in turn."""
        return

    def open_link(self, address: str) -> None:
        """Show one of the site's own files, by its address relative to the page."""
        return

    def toggle_fullscreen(self) -> None:
        """Enter or leave full screen. Only for a host with a viewport."""
        return

    def nearby_files(self, suffix: str) -> list[str] | None:
        """Names that `ask_for_file` can open, newest first. None where the host has a picker."""
        return None

    def ask_for_file(self, name: str | None = None) -> None:
        """Open a nearby file, or the host's picker. It arrives from `poll` as FileGiven."""
        return

    def open_socket(self, address: str) -> Socket:
        """Start connecting to a ws or wss address."""
        return NoSocket()

    def serve(self, to_network: bool) -> None:
        """Start `own_server`, unless it runs that way already. It ends with the game."""
        return
