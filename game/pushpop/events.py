"""What a seat decides in PushPop, and what it is told. Rooms send these as they are."""

from typing import Annotated

from game.core.codec import Most, tagged
from game.core.rulebook import Decision, Event
from game.maths.cards import Card


@tagged("throw")
class Throw(Decision):
    card: Card


@tagged("choose")
class Choose(Decision):
    card: Card
    target: int


@tagged("dealt")
class Dealt(Event):
    # The cards of the seat that is told.
    hand: tuple[Card, ...] = ()


@tagged("thrown")
class Thrown(Event):
    """The last card of a trick is down, and all are turned over."""

    cards: tuple[Card | None, ...]


@tagged("moved")
class Moved(Event):
    card: Card
    target: Annotated[int, Most(7)]


@tagged("capped")
class Capped(Event):
    """A teacher has called the last round."""

    cap: int
