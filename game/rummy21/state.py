"""A deal of Rummy 21 at one moment. `game.rummy21.play` leads from one moment to the next."""

from enum import Enum
from typing import NamedTuple

from game.rummy21.cards import Card, Hand

MIN_SEATS, MAX_SEATS = 3, 8
# A hand under this total must draw.
STAND_FROM = 17
NGERTU_CARDS = 6


class Ending(Enum):
    NGELIPER = "ngeliper"  # two aces, as dealt
    NGERUSAK = "ngerusak"  # an ace and a picture, as dealt
    NGERTU = "ngertu"  # six cards, and not bust
    NGADU = "ngadu"  # the highest total
    ALL_BUST = "all bust"

    @property
    def contested(self) -> bool:
        """Whether the deal went on past its first two cards."""
        return self not in (Ending.NGELIPER, Ending.NGERUSAK)


class Outcome(NamedTuple):
    ending: Ending
    winners: tuple[int, ...]


class Turn(NamedTuple):
    seat: int
    # The card drawn. None: the seat stood.
    card: Card | None


class Deal(NamedTuple):
    first: int
    hands: tuple[Hand, ...]
    totals: tuple[int, ...]
    standing: tuple[bool, ...]
    bust: tuple[bool, ...]
    # Whose turn it is. None once the deal has an outcome.
    turn: int | None
    history: tuple[Turn, ...]
    outcome: Outcome | None

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def has_choice(self) -> bool:
        """Whether the seat whose turn it is may stand. Otherwise it must draw."""
        return self.turn is not None and self.totals[self.turn] >= STAND_FROM
