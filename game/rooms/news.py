"""What the server sends."""

from typing import Annotated, NamedTuple

from game.catalog import GAMES
from game.classroom.ids import Id
from game.classroom.results import Results
from game.core import codec
from game.core.codec import Most, Via, tagged
from game.core.fields import required
from game.core.rulebook import Event
from game.maths.cards import Card
from game.maths.exact import AnyCard, ExactCard, ExactSum
from game.maths.sums import Answer, Sum
from game.progress.first_version import SentPlayer
from game.progress.outfit import Outfit
from game.pushpop.events import Choose, Throw
from game.rooms.values import Avatar, Name, Phrase, Reason, Secret, Setup, Stage, StopId
from game.starhunt import events as hunt

SeatNumber = Annotated[int, Most(7)]
# The decisions that a class votes on.
Vote = Throw | Choose | hunt.Throw | hunt.Choose

# The codec reads the decisions and the events of the games that have been imported.
for _game in GAMES:
    _game.module("game", "events")


class Member(NamedTuple):
    id: int
    name: Name = ""
    avatar: Avatar = 0
    # In a class, the team. None for the projector, and for a child who has not claimed a name.
    seat: SeatNumber | None = None
    present: bool = True
    # Whether a bot is playing for them.
    stood_in: bool = False
    outfit: Outfit = Outfit()


class Listed(NamedTuple):
    name: Name
    # Whether a phone that is connected has this name.
    taken: bool = False


class RoomView(NamedTuple):
    code: str
    # The code and a secret, for links and QR codes. Joining by it is never slowed.
    invitation: str
    setup: Setup
    you: Member
    host: int
    # Everyone at a table. In a class the projector gets every child, and a phone gets nobody.
    members: tuple[Member, ...] = ()
    locked: bool = False
    # Who may start a game and call a stand-in while a table's host is away.
    deputy: int | None = None
    host_present: bool = True
    # The class's list, for a child who has still to claim a name.
    names: tuple[Listed, ...] = ()
    # False while the server cannot write to its disk.
    saving: bool = True
    # Who asks for a name that another phone holds, under that name. A phone gets only itself.
    asking: tuple[Member, ...] = ()
    revision: int = 1
    # For the projector in the lobby: names in the server's book that the host has not listed.
    strays: tuple[Name, ...] = ()
    # For the projector: it grows whenever there is more homework to fetch.
    handed_in: int = 0

    @property
    def is_host(self) -> bool:
        return self.you.id == self.host


def _read_card(value: object) -> AnyCard:
    if isinstance(value, dict):
        return ExactCard.from_json(required(value, "exact"))
    card: Card = codec.decode(Card, value, what='"card"')
    return card


def _written_card(card: AnyCard) -> object:
    """Star Hunt's is wrapped, as "x4" could be a card of either game."""
    return {"exact": str(card)} if isinstance(card, ExactCard) else codec.encode(card)


class Option(NamedTuple):
    """A card to throw, or with a target a move."""

    card: Annotated[AnyCard, Via(object, _read_card, _written_card)]
    target: SeatNumber | None = None

    @staticmethod
    def of(decision: Vote) -> "Option":
        target = decision.target if isinstance(decision, Choose | hunt.Choose) else None
        return Option(decision.card, target)

    @property
    def decision(self) -> Vote:
        card, target = self
        if isinstance(card, ExactCard):
            return hunt.Throw(card) if target is None else hunt.Choose(card, target)
        return Throw(card) if target is None else Choose(card, target)


class Votes(NamedTuple):
    option: Option
    votes: int


class Share(NamedTuple):
    answer: Answer
    children: int


class Counted(NamedTuple):
    run: Id
    answers: int


class Stuck(NamedTuple):
    member: int
    # The last that they missed. None: they have stopped answering.
    sum: ExactSum | None = None


class Lesson(NamedTuple):
    """How it goes for a class in which every child plays their own games."""

    stop: StopId = ""
    paused: bool = False
    won: bool = False
    # For a child: what names their part in this lesson, and how much of it the room has.
    sheet: str = ""
    counted: tuple[Counted, ...] = ()
    # For the projector.
    right: int = 0
    goal: int = 0
    most_missed: ExactSum | None = None
    stuck: tuple[Stuck, ...] = ()


class PlayView(NamedTuple):
    # Counts this room's games from 1.
    game: int
    turn: int
    stage: Stage
    # Whose cards this client sees.
    seat: SeatNumber | None = None
    # The seats that have still to decide.
    waiting: tuple[SeatNumber, ...] = ()
    # This client's face-down card, or in a class its vote.
    mine: Option | None = None
    # The rest is for a class. The votes of this phone's team:
    votes: tuple[Votes, ...] = ()
    # For the projector, by team: how many have voted or answered, and how many are asked to.
    done: tuple[int, ...] = ()
    asked: tuple[int, ...] = ()
    # The teams whose last vote was settled by lot.
    by_lot: tuple[SeatNumber, ...] = ()
    # In SUM and SPREAD: the move, and this child's answer.
    chosen: Option | None = None
    answer: Answer | None = None
    # For the projector in SPREAD, the commonest first.
    spread: tuple[Share, ...] = ()
    last_round: bool = False
    # Whether the host has stopped the game before its end.
    ended: bool = False
    # For the projector, once the game is over or ended: the sums of the room's earlier games.
    earlier: tuple[Sum, ...] = ()
    # The same, of Star Hunt.
    earlier_exact: tuple[ExactSum, ...] = ()
    # In the stage AT_ONCE.
    lesson: Lesson | None = None


@tagged("began")
class Began(Event):
    """The first event of every game."""

    setup: Setup
    teams: tuple[SeatNumber, ...]
    # Who sat in each seat of a table, None being a bot. Empty in a class.
    players: tuple[Member | None, ...] = ()


@tagged("state")
class State:
    """What has changed since the last State on this connection."""

    # The id of this member's last action that counted.
    ack: int
    room: RoomView | None = None
    play: PlayView | None = None
    events: tuple[Event, ...] = ()
    # There is no game, or no longer one.
    lobby: bool = False


@tagged("error")
class Error:
    reason: Reason
    # For a programmer, in English.
    detail: str = ""
    # The action that was refused.
    id: int | None = None
    # The server is hanging up, and coming back with the same message won't help.
    final: bool = False


@tagged("said")
class Said:
    member: int
    phrase: Phrase


class Work(NamedTuple):
    # The id of one of the `players` that it is sent with.
    player: Id
    # Of their own games in this room, or of the Star Hunt that the class voted through.
    results: tuple[Results, ...] = ()
    receipts: tuple[str, ...] = ()


@tagged("progress")
class Progress:
    players: tuple[SentPlayer, ...]
    # For the host.
    work: tuple[Work, ...] = ()


@tagged("pong")
class Pong:
    pass


@tagged("amended")
class Amended:
    serial: Secret


News = State | Error | Said | Progress | Pong | Amended


def from_text(text: str) -> News:
    """Raises PushPopError, and nothing else."""
    news: News = codec.decode(News, codec.from_text(text), strict=False)
    return news
