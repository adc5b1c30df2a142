"""What a game is: who is waited for, what each decision leads to, and who may see what."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.codec import Migration, Seed
from game.errors import IllegalError

# What a game is set up with, all that there is to know of it, and what some seats know of that.
Setup = TypeVar("Setup")
State = TypeVar("State")
View = TypeVar("View")


class Decision:
    """Something that a seat does, such as throwing a card."""


class Event:
    """Something that has happened in a game."""

    def seen_by(self, seat: int | None) -> "Event":
        """The event as a seat is told of it, or with None an onlooker."""
        return self


@dataclass(frozen=True)
class Secret(Event):
    """An event of which some seats are told more than everyone else."""

    public: Event
    private: Mapping[int, Event]

    def seen_by(self, seat: int | None) -> Event:
        return self.public if seat is None else self.private.get(seat, self.public)


class Deals(NamedTuple):
    """Where the cards come from. The seed takes over where the prepared hands end."""

    seed: Seed
    # For each deal, each seat's cards as text.
    prepared: tuple[tuple[tuple[str, ...], ...], ...] = ()


class OutOfTurnError(IllegalError):
    def __init__(self) -> None:
        super().__init__("the game is not waiting for that from you")


class Rulebook(ABC, Generic[Setup, State, View]):
    """A game, as a session plays it. No method changes its arguments, or uses a clock."""

    # Its "kind" in a save. It never changes.
    name: str
    setup_type: type[Setup]
    # One for each version of its saved sessions after the first. The one from version 1 gives
    # today's form, so a later one must leave that as it is, as `adding` does.
    migrations: Sequence[Migration] = ()

    @abstractmethod
    def start(self, setup: Setup, seats: int) -> State:
        """The state before anything is dealt. Raises PushPopError for a setup that can't be."""

    def needs_deal(self, state: State) -> bool:
        return False

    def deal(self, state: State, deals: Deals) -> tuple[State, Sequence[Event]]:
        raise NotImplementedError

    @abstractmethod
    def waiting(self, state: State) -> tuple[int, ...]:
        """The seats that have to decide. With none, and no deal needed, the game is over."""

    @abstractmethod
    def options(self, view: View, seat: int) -> Sequence[Decision]:
        """What a seat that is waited for may do. Saves hold places in this order, so keep it."""

    @abstractmethod
    def apply(self, state: State, seat: int, decision: Decision) -> tuple[State, Sequence[Event]]:
        """The decision of a seat that is waited for. Raises PushPopError if it is no option."""

    @abstractmethod
    def view(self, state: State, seats: Collection[int] | None) -> View:
        """What these seats know between them. With None, nothing is hidden."""


class RoomOptions(Protocol):
    """What the host of a room has chosen."""

    @property
    def seats(self) -> int: ...
    @property
    def rules(self) -> Any: ...
    @property
    def deals(self) -> int: ...
    @property
    def hunt(self) -> Any: ...


class RoomRulebook(Rulebook[Setup, State, View]):
    """A game that can also be played in a room, where a client is sent only events."""

    seats: range
    has_teams: bool
    # The bot for a seat that nobody takes, unless the host chooses another.
    usual_bot: str

    @abstractmethod
    def room_setup(self, options: RoomOptions, teams: tuple[int, ...] | None) -> Setup: ...

    @abstractmethod
    def stage(self, view: View) -> str:
        """What the game is waiting for, as a value of the room protocol's `Stage`."""

    def first_views(self, setup: Setup, seats: int) -> tuple[View, ...]:
        """What a client knows before the first event."""
        return ()

    @abstractmethod
    def follow(
        self, views: tuple[View, ...], event: Event, seat: int | None, seats: int
    ) -> tuple[View, ...]:
        """A client's views with one more, for this event. Raises PushPopError."""

    @abstractmethod
    def check(self, views: tuple[View, ...], seat: int | None, waiting: tuple[int, ...]) -> None:
        """Raises PushPopError unless a client's views fit together, as the screens rely on them."""


def require(fits: bool, what: str) -> None:
    """For checking what a room's server has said."""
    if not fits:
        raise IllegalError(f"what the server says of {what} does not fit the rest")
