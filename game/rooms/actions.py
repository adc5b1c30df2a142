"""What a client sends. A game's own decisions are in its package, and in a class they are votes."""

from typing import Annotated, NamedTuple

from game.classroom.ids import Id
from game.classroom.results import PACKED_WIDTH, Packed
from game.core import codec
from game.core.codec import Most, tagged
from game.core.fields import as_int, required
from game.core.rulebook import Decision as Decision
from game.progress.outfit import Outfit
from game.pushpop.events import Choose as Choose
from game.pushpop.events import Throw as Throw
from game.rooms.values import (
    VERSION,
    Avatar,
    Name,
    Phrase,
    Reason,
    RefusedError,
    Secret,
    Setup,
    StopId,
)
from game.rummy21.events import Draw as Draw
from game.rummy21.events import Stand as Stand
from game.starhunt.state import Written

MAX_MESSAGE_BYTES = 16_384
MAX_NAMES = 50
# Of one child on one device, in a lesson. They fit one message.
MAX_REPORTED = 2_000
# Of one child, in a room.
MAX_RECEIPTS = 12
_AROUND: tuple[str, ...] = ("version", "id", "turn")
ReceiptText = Annotated[str, Most(1_100)]
Reported = Annotated[Packed, Most(PACKED_WIDTH * MAX_REPORTED)]


@tagged("create")
class Create:
    token: Secret
    setup: Setup
    name: Name = ""
    avatar: Avatar = 0
    # A class only: it opens this teacher's class book on the server.
    key: Secret | None = None


@tagged("join")
class Join:
    token: Secret
    # A short code, or an invitation.
    room: Annotated[str, Most(64)]
    name: Name = ""
    avatar: Avatar = 0


@tagged("resume")
class Resume:
    token: Secret


class Renaming(NamedTuple):
    old: Name
    new: Name


@tagged("amend")
class Amend:
    """A teacher changes their class book. It needs no room."""

    key: Secret
    # Made up for this change, so that it counts once however often it is sent.
    serial: Secret
    removed: Annotated[tuple[Name, ...], Most(MAX_NAMES)] = ()
    renamed: Renaming | None = None


@tagged("ping")
class Ping:
    pass


@tagged("configure")
class Configure:
    """The host changes the game. After a game, it leads back to the lobby."""

    setup: Setup


@tagged("sit")
class Sit:
    """In the lobby. Only the host may name another member."""

    seat: int
    member: int | None = None


@tagged("start")
class Start:
    """The first game, or a rematch."""


@tagged("lock")
class Lock:
    locked: bool


@tagged("remove")
class Remove:
    member: int


@tagged("leave")
class Leave:
    pass


@tagged("stand-in")
class StandIn:
    member: int


@tagged("take-back")
class TakeBack:
    pass


@tagged("say")
class Say:
    phrase: Phrase


@tagged("dress")
class Dress:
    """Shows the table what this member wears."""

    outfit: Outfit


@tagged("roster")
class Roster:
    """The host adds names to the class's list."""

    names: Annotated[tuple[Name, ...], Most(MAX_NAMES)]


@tagged("claim")
class Claim:
    """A child says who they are: a name on the class's list, or a new one."""

    name: Name
    avatar: Avatar = 0
    # The name's place in the list, which tells namesakes apart.
    place: int | None = None


@tagged("reclaim")
class Reclaim:
    """A child asks the host for a name that another phone holds."""

    name: Name
    place: int | None = None


@tagged("allow")
class Allow:
    """The host answers a Reclaim."""

    member: int
    allowed: bool


@tagged("solve")
class Solve:
    result: Annotated[int, Most(10**9)]
    remainder: Annotated[int, Most(10**9)] = 0


@tagged("starhunt-solve")
class SolveExact:
    """Star Hunt's answers may be below zero, or have decimals."""

    result: Written


@tagged("next")
class Next:
    """The host closes the vote or the question, or goes on from the spread."""


@tagged("last-round")
class LastRound:
    pass


@tagged("end-now")
class EndNow:
    """The host stops the game where it is, or goes back to it."""

    ended: bool


@tagged("aim")
class Aim:
    """The host names the stop of the journey that the class is playing for, once."""

    stop: StopId


@tagged("pause")
class Pause:
    paused: bool


@tagged("report")
class Report:
    """A child's answers in their own games. Each has a number, and counts once."""

    # Made up by the device, which numbers its answers from 0.
    run: Id
    # The number of the first of these.
    first: Annotated[int, Most(MAX_REPORTED)]
    answers: Reported
    # How many of the whole run were right in the end, at whichever try.
    right: Annotated[int, Most(MAX_REPORTED)] = 0


@tagged("hand-in")
class HandIn:
    """A child's homework, for the teacher."""

    receipt: ReceiptText


@tagged("fetch")
class Fetch:
    """Asks for progress: a child's own, or for the host everyone's."""


Entry = Create | Join | Resume
# These count only in the turn that they were meant for.
Timed = Decision | Solve | SolveExact | Next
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
    | Dress
    | Roster
    | Claim
    | Reclaim
    | Allow
    | LastRound
    | EndNow
    | Aim
    | Pause
    | Report
    | HandIn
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
        return codec.to_text(message.action, id=message.id, **turn)
    if isinstance(message, Ping):
        return codec.to_text(message)
    return codec.to_text(message, version=VERSION)


def from_text(text: str) -> Sent:
    """Raises PushPopError, and nothing else."""
    if len(text.encode(errors="surrogatepass")) > MAX_MESSAGE_BYTES:
        raise RefusedError(Reason.TOO_BIG, f"a message may have {MAX_MESSAGE_BYTES:,} bytes")
    given = codec.from_text(text)
    around = {name: given.pop(name) for name in _AROUND if name in given}

    def number(name: str, least: int = 0) -> int:
        return as_int(required(around, name), f'"{name}"', least)

    # First, as another version's fields may be anything.
    if "version" in around and number("version") != VERSION:
        raise RefusedError(Reason.VERSION, f"this server speaks version {VERSION} of the protocol")
    message: _Message = codec.decode(_Message, given)
    if isinstance(message, Ping):
        return message
    if isinstance(message, Entry | Amend):
        number("version")
        return message
    return Request(number("id", 1), message, number("turn") if isinstance(message, Timed) else 0)
