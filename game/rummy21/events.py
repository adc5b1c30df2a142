"""What a seat decides in Rummy 21, and what it is told. Rooms send these as they are."""

from typing import Annotated

from game.core.codec import Most, tagged
from game.core.rulebook import Decision, Event
from game.rummy21.cards import Card
from game.rummy21.state import MAX_SEATS, Outcome

SeatNumber = Annotated[int, Most(MAX_SEATS - 1)]


@tagged("draw")
class Draw(Decision):
    pass


@tagged("stand")
class Stand(Decision):
    pass


@tagged("rummy-dealt")
class RummyDealt(Event):
    first: SeatNumber
    # The cards of the seat that is told.
    hand: tuple[Card, ...] = ()
    # Whose turn comes next, here and below. None: the hands are about to be shown.
    turn: SeatNumber | None = None


@tagged("drew")
class Drew(Event):
    seat: SeatNumber
    # Only for the player who drew it.
    card: Card | None = None
    bust: bool = False
    turn: SeatNumber | None = None


@tagged("stood")
class Stood(Event):
    seat: SeatNumber
    turn: SeatNumber | None = None


@tagged("shown")
class Shown(Event):
    """The deal is over, and every hand is turned up."""

    hands: tuple[tuple[Card, ...], ...]
    outcome: Outcome
