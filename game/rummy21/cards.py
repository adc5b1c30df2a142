"""Playing cards, and what a hand of them is worth."""

from collections.abc import Iterable
from typing import NamedTuple

from game.errors import MalformedError

RANKS = "A23456789JQK"
SUITS = "SHDC"
PACKS = 2
LIMIT = 21
# What an ace gains when it counts 11 and not 1.
ACE_BONUS = 10
_VALUES = dict(zip(RANKS, (*range(1, 10), 10, 10, 10), strict=True))


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card({self})"

    def to_json(self) -> str:
        return str(self)

    @staticmethod
    def from_json(value: object) -> "Card":
        return parse_card(value)

    @property
    def value(self) -> int:
        """What the card counts, with an ace as 1."""
        return _VALUES[self.rank]

    @property
    def is_ace(self) -> bool:
        return self.rank == "A"

    @property
    def is_picture(self) -> bool:
        return self.rank in "JQK"


# In the order in which the cards came.
Hand = tuple[Card, ...]

DECK: Hand = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS) * PACKS


def low_total(hand: Iterable[Card]) -> int:
    """The hand's total with every ace as 1."""
    return sum([_VALUES[rank] for rank, _ in hand])


def best_total(low: int, has_ace: bool) -> int:
    return low + ACE_BONUS if has_ace and low + ACE_BONUS <= LIMIT else low


def total(hand: Hand) -> int:
    """The hand's total. One ace counts 11 where that keeps it at 21 or less."""
    return best_total(low_total(hand), "A" in [rank for rank, _ in hand])


def worths(hand: Hand) -> tuple[int, ...]:
    """What each card counts in `total`. Of several aces, the first is the high one."""
    values = [card.value for card in hand]
    if total(hand) > sum(values):
        values[values.index(1)] += ACE_BONUS
    return tuple(values)


def parse_card(text: object) -> Card:
    if isinstance(text, str) and len(text) == 2 and text[0] in RANKS and text[1] in SUITS:
        return Card(text[0], text[1])
    raise MalformedError(f"{text!r:.40} is not a card: write one as AS, 7H, JD or KC, with no tens")
