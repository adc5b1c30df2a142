"""What a seat decides in Star Hunt, and what it is told. Rooms send these as they are."""

from typing import Annotated

from game.core.codec import Most, tagged
from game.core.rulebook import Decision, Event
from game.maths.exact import ExactCard
from game.starhunt.rules import MOST_CARDS
from game.starhunt.state import Sky

_Seat = Annotated[int, Most(1)]


@tagged("starhunt-throw")
class Throw(Decision):
    card: ExactCard


@tagged("starhunt-choose")
class Choose(Decision):
    card: ExactCard
    target: _Seat


@tagged("starhunt-dealt")
class Dealt(Event):
    # The round's set, by its place among those that the rules allow.
    set: int
    # The cards of the seat that is told.
    hand: Annotated[tuple[ExactCard, ...], Most(MOST_CARDS)] = ()


@tagged("starhunt-hung")
class Hung(Event):
    """The balloons fly to their numbers, and the marks are hung."""

    sky: Sky


@tagged("starhunt-thrown")
class Thrown(Event):
    """Both cards are down, and are turned over."""

    cards: tuple[ExactCard, ExactCard]


@tagged("starhunt-moved")
class Moved(Event):
    card: ExactCard
    target: _Seat
