"""What every room has: members, a host, a lock and perhaps a game.

`admit` and `apply` depend only on the opening and on the calls before them, so playing a journal
through them gives the same room again. Who is connected matters only to `permit` and the views.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Generic, NamedTuple, TypeVar

from game.classroom.ids import Id
from game.core.chance import derive
from game.core.codec import Matching, tagged
from game.core.rulebook import Event, OutOfTurnError
from game.errors import IllegalError
from game.progress.outfit import Outfit
from game.progress.player import Player
from game.rooms import actions
from game.rooms.actions import Action, Decision, Request
from game.rooms.match import Match
from game.rooms.news import Member, PlayView, RoomView, Work
from game.rooms.values import (
    REVISION,
    Activity,
    Kind,
    Mode,
    Reason,
    RefusedError,
    Secret,
    Setup,
    Stage,
)

M = TypeVar("M", bound=Match)
# A code, a book and a pupil each name a file, so a journal must not be free to say anything.
_Letters = Annotated[str, Matching("[A-Z]{6,64}", "capital letters")]
_FOR_HOSTS = (
    actions.Configure
    | actions.Start
    | actions.Lock
    | actions.Remove
    | actions.StandIn
    | actions.Roster
    | actions.Next
    | actions.LastRound
    | actions.EndNow
    | actions.Allow
    | actions.Aim
    | actions.Pause
)


class Enrolled(NamedTuple):
    """A pupil of the class book, with the progress that the server keeps for them."""

    pupil: Id
    player: Player


@tagged("opening")
class Opening:
    code: _Letters
    invitation: _Letters
    seed: Secret
    setup: Setup
    # A class only: the name of its book, and who was in it.
    book: Annotated[str, Matching("[0-9a-z]{0,32}", "the name of a class book")] = ""
    pupils: tuple[Enrolled, ...] = ()


@dataclass
class Person:
    id: int
    name: str
    avatar: int
    seat: int | None = None
    stood_in: bool = False
    pupil: str | None = None
    # The pupil whom they have asked the host to let them be.
    asks_for: str | None = None
    # The id of their last action that counted.
    ack: int = 0
    present: bool = False
    outfit: Outfit = field(default=Outfit())

    @property
    def member(self) -> Member:
        return Member(
            self.id, self.name, self.avatar, self.seat, self.present, self.stood_in, self.outfit
        )


class Room(ABC, Generic[M]):
    def __init__(self, opening: Opening) -> None:
        check_setup(opening.setup)
        self.opening, self.setup = opening, opening.setup
        self._seed = int(opening.seed, 16)
        self.people: dict[int, Person] = {}
        # The first to be admitted.
        self.host = 0
        self.deputy: int | None = None
        self.locked = self.is_closed = False
        self.match: M | None = None
        self.games = self.turn = 0
        # Everyone who was ever admitted, by the digest of their token.
        self.tokens: dict[str, int] = {}
        # Why each former member has gone.
        self.gone: dict[int, Reason] = {}

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.stage is not Stage.OVER

    def admit(self, digest: str, name: str, avatar: int) -> Person:
        if self.locked:
            raise RefusedError(Reason.LOCKED, "the host has locked this room")
        person = Person(len(self.tokens), name, avatar)
        self._receive(person)
        self.people[person.id] = person
        self.tokens[digest] = person.id
        return person

    def permit(self, person: Person, request: Request) -> None:
        """Whether this member may ask for this now. Raises RefusedError."""
        action = request.action
        if request.id <= person.ack:
            raise RefusedError(Reason.REPEATED, f"action {request.id} has counted already")
        for_other = isinstance(action, actions.Sit) and action.member not in (None, person.id)
        lent = person.id == self.deputy and isinstance(action, actions.Start | actions.StandIn)
        if (isinstance(action, _FOR_HOSTS) or for_other) and person.id != self.host and not lent:
            raise RefusedError(Reason.NOT_HOST, "only the host may do that")
        if isinstance(action, actions.Timed) and request.turn != self.turn:
            raise RefusedError(Reason.OUT_OF_TURN, f"this is turn {self.turn}")

    def apply(self, person: Person, action: Action, day: date) -> None:
        """Raises PushPopError, and then changes nothing."""
        with self._counting_turns():
            match action:
                case actions.Lock(locked):
                    self.locked = locked
                case actions.Leave():
                    self._dismiss(person, Reason.CLOSED)
                case actions.Remove(member):
                    self._dismiss(self._other(person, member), Reason.REMOVED)
                case actions.Configure(setup):
                    self._configure(setup)
                case actions.Sit(seat, member):
                    if self.match:
                        raise OutOfTurnError
                    if seat not in self.setup.open_seats:
                        raise IllegalError(f"nobody may sit in seat {seat}")
                    own = member is None or member == person.id
                    self._sit(person if own else self._other(person, member), seat, person)
                case actions.Start():
                    if self.is_playing:
                        raise OutOfTurnError
                    self.match = self._begin(derive(self._seed, "game", self.games))
                    self.games += 1
                case _:
                    self._apply(person, action, day)

    def bot_to_play(self) -> int | None:
        """A seat that the game is waiting for, and that a bot fills."""
        waiting = self.match.waiting if self.match else ()
        return next((seat for seat in waiting if self._is_bot(seat)), None)

    def bot_decides(self, seat: int, decision: Decision) -> None:
        if self.match is None:
            raise OutOfTurnError
        with self._counting_turns():
            self.match.decide(seat, decision)

    def events(self, person: Person, start: int) -> tuple[Event, ...]:
        return self.match.events(self._sees(person), start) if self.match else ()

    def room_view(self, person: Person) -> RoomView:
        opening, host = self.opening, self.people[self.host]
        return RoomView(
            opening.code,
            opening.invitation,
            self.setup,
            person.member,
            host.id,
            locked=self.locked,
            deputy=self.deputy,
            host_present=host.present,
            revision=REVISION,
        )

    def audience(self, person: Person, action: Action | None) -> Collection[int]:
        """Whose views may change by this action, or with None by this member's coming or going."""
        return self.people.keys()

    def idler(self) -> Person | None:
        """Someone who has gone without taking part, and whose place a newcomer needs."""
        return None

    def teammates(self, person: Person) -> list[int]:
        return []

    def progress(self, person: Person) -> tuple[Player, ...]:
        raise IllegalError("only a class keeps progress")

    def work(self, person: Person) -> tuple[Work, ...]:
        return ()

    @abstractmethod
    def play_view(self, person: Person) -> PlayView | None: ...

    @abstractmethod
    def _receive(self, person: Person) -> None:
        """Find a newcomer a place, or refuse them."""

    @abstractmethod
    def _sit(self, person: Person, seat: int, asker: Person) -> None: ...

    @abstractmethod
    def _reseat(self, setup: Setup) -> None: ...

    @abstractmethod
    def _begin(self, seed: int) -> M: ...

    @abstractmethod
    def _apply(self, person: Person, action: Action, day: date) -> None: ...

    @abstractmethod
    def _is_bot(self, seat: int) -> bool: ...

    @abstractmethod
    def _sees(self, person: Person) -> int | None:
        """The seat whose cards this member may see."""

    def _dismiss(self, person: Person, why: Reason) -> None:
        del self.people[person.id]
        self.gone[person.id] = why

    def _other(self, person: Person, member: int | None) -> Person:
        if member == person.id or member not in self.people:
            raise IllegalError(f"there is no other member {member}")
        return self.people[member]

    def _configure(self, setup: Setup) -> None:
        if self.is_playing:
            raise OutOfTurnError
        if (setup.kind is Kind.CLASS) != (self.setup.kind is Kind.CLASS):
            raise IllegalError("a class cannot become a table, nor a table a class")
        if (setup.activity is Activity.AT_ONCE) != (self.setup.activity is Activity.AT_ONCE):
            raise IllegalError("playing at once needs a room of its own")
        check_setup(setup)
        self._reseat(setup)
        self.setup, self.match = setup, None

    @contextmanager
    def _counting_turns(self) -> Iterator[None]:
        def awaited() -> object:
            return self.match and (self.games, len(self.match.session.events), self.match.stage)

        before = awaited()
        yield
        if awaited() != before:
            self.turn += 1


def check_setup(setup: Setup) -> None:
    rulebook = setup.game.rulebook
    rulebook.start(rulebook.room_setup(setup, None), setup.seats)
    if setup.kind is not Kind.CLASS and setup.activity is not Activity.RACE:
        raise IllegalError("only a class has an activity")
    if setup.mode is not Mode.ALONE and not (rulebook.has_teams or setup.kind is Kind.CLASS):
        raise IllegalError("in this game everyone plays alone")
    if setup.mode is Mode.PAIRS and (setup.seats != 4 or setup.kind is Kind.CLASS):
        raise IllegalError("two against two needs a table of four")
    if setup.mode is Mode.TOGETHER and setup.kind is Kind.CLASS and setup.seats != 2:
        raise IllegalError("a class against the computer has two seats")
