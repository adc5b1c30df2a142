"""Cards: an operation and a number."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.errors import MalformedError

_LETTERS = "+-x/"
_CARD_TEXT = re.compile(r"([-+x/])([1-9][0-9]?)")


class Op(IntEnum):
    """The four operations, in suit rank from the weakest."""

    ADD = 0
    SUBTRACT = 1
    MULTIPLY = 2
    DIVIDE = 3

    @property
    def letter(self) -> str:
        return _LETTERS[self]

    @property
    def raises(self) -> bool:
        """Whether this operation pushes a score up."""
        return self in RAISING


ADD, SUBTRACT, MULTIPLY, DIVIDE = Op
RAISING = (ADD, MULTIPLY)


class Card(NamedTuple):
    """Cards compare as they rank in a trick: by number, then by suit."""

    number: int
    op: Op

    def __str__(self) -> str:
        return f"{_LETTERS[self.op]}{self.number}"

    def __repr__(self) -> str:
        return f"Card({self})"

    def to_json(self) -> str:
        return str(self)

    @staticmethod
    def from_json(value: object) -> "Card":
        return parse_card(value)

    def apply(self, score: int) -> int:
        """The score after this card: division rounds down, and nothing goes below zero."""
        number, op = self.number, self.op
        if op is ADD:
            return score + number
        if op is MULTIPLY:
            return score * number
        if op is DIVIDE:
            return score // number
        return score - number if score > number else 0

    def remainder(self, score: int) -> int:
        return score % self.number if self.op is DIVIDE else 0


Hand = tuple[Card, ...]


def parse_card(text: object) -> Card:
    card = _card_written(text) if isinstance(text, str) and len(text) <= len("+99") else None
    if card is None:
        raise MalformedError(f"{text!r:.40} is not a card: write one as +1, -2, x3 or /4")
    return card


# A log of games names the same few cards by the million.
@lru_cache(maxsize=512)
def _card_written(text: str) -> Card | None:
    found = _CARD_TEXT.fullmatch(text)
    return Card(int(found[2]), Op(_LETTERS.index(found[1]))) if found else None
