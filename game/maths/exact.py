"""The cards and sums of the topics. Unlike the Race's, they never round and never stop at zero."""

import re
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from game.errors import MalformedError
from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Card, Op, parse_card
from game.maths.numbers import Number, decimal_text, parse_number, simplest
from game.maths.sums import Answer, Sum

LAST_TABLE = 12

_AMOUNT = r"(?:0|[1-9][0-9]{0,5})(?:\.[0-9]?[1-9])?"
_CARD_TEXT = re.compile(
    rf"(?P<sign>[-+x/])(?P<after>{_AMOUNT})|(?P<before>{_AMOUNT})(?P<mark>[/%])"
    r"|(?P<fraction>[1-9][0-9]?/[1-9][0-9]?)of"
)
_RACE_SUM_TEXT = re.compile(r"([0-9]{1,9})([-+x/][0-9]+)")


class CardKind(IntEnum):
    """The first four are in suit rank, from the weakest. The others never meet an equal number."""

    ADD = 0
    SUBTRACT = 1
    MULTIPLY = 2
    DIVIDE = 3
    # The card's number is shared out by the balloon's.
    SHARE = 4
    FRACTION = 5
    PERCENT = 6


_OPS = (ADD, SUBTRACT, MULTIPLY, DIVIDE, DIVIDE, MULTIPLY, MULTIPLY)


@dataclass(frozen=True, order=True)
class ExactCard:
    """Cards compare as they rank in a trick: by number, then by suit."""

    number: Number
    kind: CardKind

    def __str__(self) -> str:
        match self.kind:
            case CardKind.FRACTION:
                return f"{self.number.numerator}/{self.number.denominator}of"
            case CardKind.SHARE:
                return f"{decimal_text(self.number)}/"
            case CardKind.PERCENT:
                return f"{decimal_text(self.number)}%"
        return f"{self.op.letter}{decimal_text(self.number)}"

    def __repr__(self) -> str:
        return f"Card({self})"

    def to_json(self) -> str:
        return str(self)

    @staticmethod
    def from_json(value: object) -> "ExactCard":
        return parse_exact_card(value)

    @property
    def op(self) -> Op:
        """The operation that it belongs to, which gives it its colour and its sound."""
        return _OPS[self.kind]

    def apply(self, number: Number) -> Number:
        match self.kind:
            case CardKind.ADD:
                result = number + self.number
            case CardKind.SUBTRACT:
                result = number - self.number
            case CardKind.MULTIPLY | CardKind.FRACTION:
                result = number * self.number
            case CardKind.DIVIDE:
                result = Fraction(number, self.number)
            case CardKind.SHARE:
                result = Fraction(self.number, number)
            case CardKind.PERCENT:
                result = Fraction(number * self.number, 100)
        return simplest(result)


def parse_exact_card(text: object) -> ExactCard:
    found = _CARD_TEXT.fullmatch(text) if isinstance(text, str) else None
    if found is None or text == "/0":
        raise MalformedError(
            f"{text!r:.40} is not a card: write one as +7, -0.3, x8, /10, 48/, 3/4of or 25%"
        )
    if found["fraction"]:
        return ExactCard(simplest(Fraction(found["fraction"])), CardKind.FRACTION)
    if found["mark"]:
        kind = CardKind.SHARE if found["mark"] == "/" else CardKind.PERCENT
        return ExactCard(parse_number(found["before"]), kind)
    return ExactCard(parse_number(found["after"]), CardKind("+-x/".index(found["sign"])))


class ExactSum(NamedTuple):
    """A card on a balloon's number. It answers to the same names as `Sum`."""

    score: Number
    card: ExactCard

    def __str__(self) -> str:
        return f"{decimal_text(self.score)} {self.card}"

    def to_json(self) -> str:
        return str(self)

    @staticmethod
    def from_json(value: object) -> "ExactSum":
        if not isinstance(value, str) or " " not in value:
            raise MalformedError(f'{value!r:.40} is not a sum: write one as "7 x8"')
        score, _space, card = value.partition(" ")
        sum_ = ExactSum(parse_number(score), parse_exact_card(card))
        try:
            decimal_text(sum_.result)
        except (ValueError, ZeroDivisionError):
            raise MalformedError(f"{value!r:.40} has no exact result") from None
        return sum_

    @property
    def result(self) -> Number:
        return self.card.apply(self.score)

    @property
    def remainder(self) -> int:
        return 0

    @property
    def answer(self) -> Answer:
        """The right answer."""
        return Answer(self.result)

    @property
    def slide(self) -> int:
        """How many places to the left its digits go, if it is × or ÷ 10, 100 and so on.

        It is 0 for any other sum, and for a table fact such as 7 × 10.
        """
        number, kind = self.card.number, self.card.kind
        places = len(str(number)) - 1
        if number != 10**places:
            return 0
        if kind is CardKind.MULTIPLY and self.score not in range(LAST_TABLE + 1):
            return places
        return -places if kind is CardKind.DIVIDE else 0

    @property
    def whole(self) -> Sum | None:
        """The same sum as the Race would ask it, if it keeps to + − × ÷ of counting numbers."""
        first, second, kind = self.score, self.card.number, self.card.kind
        if kind is CardKind.SHARE:
            first, second = second, first
        if kind > CardKind.SHARE or not (isinstance(first, int) and isinstance(second, int)):
            return None
        sum_ = Sum(first, Card(second, self.card.op))
        return sum_ if first >= 0 and sum_.answer == self.answer else None


AnyCard = Card | ExactCard
AnySum = Sum | ExactSum


def parse_sum(text: str) -> AnySum:
    """The Race's are written without a space, as "17/5", and a topic's with one, as "7 x8"."""
    found = _RACE_SUM_TEXT.fullmatch(text)
    return Sum(int(found[1]), parse_card(found[2])) if found else ExactSum.from_json(text)


def as_whole(sum_: AnySum) -> Sum | None:
    return sum_ if isinstance(sum_, Sum) else sum_.whole
