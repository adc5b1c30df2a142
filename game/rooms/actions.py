"""What a client sends. A class's name is its "type" on the wire, so none may be renamed."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from game.core.fields import as_int, required
from game.maths.cards import Card
from game.rooms import wire
from game.rooms.values import VERSION, Avatar, Name, Phrase, Reason, RefusedError, Secret, Setup
from game.rooms.wire import Most

MAX_MESSAGE_BYTES = 16_384
MAX_NAMES = 50
_AROUND: tuple[str, ...] = ("version", "id", "turn")


@dataclass(frozen=True)
class Create:
    token: Secret
    setup: Setup
    name: Name = ""
    avatar: Avatar = 0
    # A class only: it opens this teacher's class book on the server.
    key: Secret | None = None


@dataclass(frozen=True)
class Join:
    token: Secret
    # A short code, or an invitation.
    room: Annotated[str, Most(64)]
    name: Name = ""
    avatar: Avatar = 0


@dataclass(frozen=True)
class Resume:
    token: Secret


class Renaming(NamedTuple):
    old: Name
    new: Name


@dataclass(frozen=True)
class Amend:
    """A teacher changes their class book. It needs no room."""

    key: Secret
    # Made up for this change, so that it counts once however often it is sent.
    serial: Secret
    removed: Annotated[tuple[Name, ...], Most(MAX_NAMES)] = ()
    renamed: Renaming | None = None


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class Configure:
    """The host changes the game. After a game, it leads back to the lobby."""

    setup: Setup


@dataclass(frozen=True)
class Sit:
    """In the lobby. Only the host may name another member."""

    seat: int
    member: int | None = None


@dataclass(frozen=True)
class Start:
    """The first game, or a rematch."""


@dataclass(frozen=True)
class Lock:
    locked: bool


@dataclass(frozen=True)
class Remove:
    member: int


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class StandIn:
    member: int


@dataclass(frozen=True)
class TakeBack:
    pass


@dataclass(frozen=True)
class Say:
    phrase: Phrase


@dataclass(frozen=True)
class Throw:
    """In a class, a vote."""

    card: Card


@dataclass(frozen=True)
class Choose:
    """In a class, a vote."""

    card: Card
    target: int


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class Stand:
    pass


@dataclass(frozen=True)
class Roster:
    """The host adds names to the class's list."""

    names: Annotated[tuple[Name, ...], Most(MAX_NAMES)]


@dataclass(frozen=True)
class Claim:
    """A child says who they are: a name on the class's list, or a new one."""

    name: Name
    avatar: Avatar = 0
    # The name's place in the list, which tells namesakes apart.
    place: int | None = None


@dataclass(frozen=True)
class Reclaim:
    """A child asks the host for a name that another phone holds."""

    name: Name
    place: int | None = None


@dataclass(frozen=True)
class Allow:
    """The host answers a Reclaim."""

    member: int
    allowed: bool


@dataclass(frozen=True)
class Solve:
    result: Annotated[int, Most(10**9)]
    remainder: Annotated[int, Most(10**9)] = 0


@dataclass(frozen=True)
class Next:
    """The host closes the vote or the question, or goes on from the spread."""


@dataclass(frozen=True)
class LastRound:
    pass


@dataclass(frozen=True)
class EndNow:
    """The host stops the game where it is, or goes back to it."""

    ended: bool


@dataclass(frozen=True)
class Fetch:
    """Asks for progress: a child's own, or for the host everyone's."""


Entry = Create | Join | Resume
Decision = Throw | Choose | Draw | Stand
# These count only in the turn that they were meant for.
Timed = Decision | Solve | Next
Action = (
    Timed
    | Configure
    | Sit
    | Start
    | Lock
    | Remove
    | Leave
    | StandIn
    | TakeBack
    | Say
    | Roster
    | Claim
    | Reclaim
    | Allow
    | LastRound
    | EndNow
    | Fetch
)
_Message = Entry | Amend | Ping | Action


class Request(NamedTuple):
    id: int
    action: Action
    turn: int = 0


Sent = Entry | Amend | Ping | Request


def to_text(message: Sent) -> str:
    if isinstance(message, Request):
        turn = {"turn": message.turn} if isinstance(message.action, Timed) else {}
        return wire.to_text(message.action, id=message.id, **turn)
    if isinstance(message, Ping):
        return wire.to_text(message)
    return wire.to_text(message, version=VERSION)


def from_text(text: str) -> Sent:
    """Raises PushPopError, and nothing else."""
    if len(text.encode(errors="surrogatepass")) > MAX_MESSAGE_BYTES:
        raise RefusedError(Reason.TOO_BIG, f"a message may have {MAX_MESSAGE_BYTES:,} bytes")
    given = wire.from_text(text)
    around = {name: given.pop(name) for name in _AROUND if name in given}

    def number(name: str, least: int = 0) -> int:
        return as_int(required(around, name), f'"{name}"', least)

    # First, as another version's fields may be anything.
    if "version" in around and number("version") != VERSION:
        raise RefusedError(Reason.VERSION, f"this server speaks version {VERSION} of the protocol")
    message: _Message = wire.decode(_Message, given)
    if isinstance(message, Ping):
        return message
    if isinstance(message, Entry | Amend):
        number("version")
        return message
    return Request(number("id", 1), message, number("turn") if isinstance(message, Timed) else 0)
