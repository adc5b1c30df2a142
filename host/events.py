"""What the player or the device did. Positions are in CSS pixels from the picture's top left."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Press:
    x: float
    y: float


@dataclass(frozen=True)
class Release:
    x: float
    y: float


@dataclass(frozen=True)
class Hover:
    """A mouse moved. Fingers never hover."""

    x: float
    y: float


@dataclass(frozen=True)
class Drag:
    """The finger that is down has moved."""

    x: float
    y: float


@dataclass(frozen=True)
class Wheel:
    """A mouse's wheel or a touchpad has scrolled this far down."""

    down: float


@dataclass(frozen=True)
class Key:
    """`name` is as pygame.key.name gives it: "return", "space", "tab", "left", "escape", "f11"."""

    name: str
    shift: bool = False


@dataclass(frozen=True)
class Typed:
    """Printable characters from a keyboard."""

    text: str


@dataclass(frozen=True)
class Activate:
    """A screen reader pressed a mirrored control."""

    control: str


@dataclass(frozen=True)
class Focus:
    """The keyboard's or a screen reader's focus moved to a mirrored control."""

    control: str


@dataclass(frozen=True)
class Edited:
    """The whole text of a mirrored text box changed."""

    control: str
    text: str


@dataclass(frozen=True)
class Back:
    """The device's Back button."""


@dataclass(frozen=True)
class Visibility:
    visible: bool


@dataclass(frozen=True)
class FileGiven:
    """A file that the player picked or dropped. `data` is None if it is too big or unreadable."""

    name: str
    data: bytes | None


@dataclass(frozen=True)
class ReceiptGiven:
    """A receipt's link has opened the page, or has been opened in it."""

    fragment: str


@dataclass(frozen=True)
class VoicesFound:
    """`has_voice` has new answers, so the screen may have more to offer."""


Event = (
    Press
    | Release
    | Hover
    | Drag
    | Wheel
    | Key
    | Typed
    | Activate
    | Focus
    | Edited
    | Back
    | Visibility
    | FileGiven
    | ReceiptGiven
    | VoicesFound
)
