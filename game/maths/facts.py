"""Single facts: addition to 10 + 10, the tables to 12 × 12, and their inverses."""

from functools import lru_cache
from typing import NamedTuple

from game.errors import MalformedError
from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Op
from game.maths.exact import AnySum, CardKind, ExactCard, ExactSum, as_whole
from game.maths.topics import Topic

ADDENDS, FACTORS = range(11), range(1, 13)


class Fact(NamedTuple):
    """As it is written. 7 × 8 and 8 × 7 are one fact, with the smaller number first."""

    first: int
    op: Op
    second: int

    def __str__(self) -> str:
        return f"{self.first}{self.op.letter}{self.second}"

    def to_json(self) -> str:
        return str(self)

    @staticmethod
    def from_json(value: object) -> "Fact":
        if not isinstance(value, str) or value not in _BY_TEXT:
            raise MalformedError(f"{value!r:.40} is not a fact")
        return _BY_TEXT[value]

    @property
    def sum(self) -> ExactSum:
        if self.op is DIVIDE:
            return ExactSum(self.second, ExactCard(self.first, CardKind.SHARE))
        return ExactSum(self.first, ExactCard(self.second, CardKind(self.op)))


def fact_in_cell(op: Op, row: int, column: int) -> Fact:
    """The fact at a place in a table. An inverse takes the row's number away, or divides by it."""
    if op is SUBTRACT:
        return Fact(row + column, op, row)
    if op is DIVIDE:
        return Fact(row * column, op, row)
    return Fact(min(row, column), op, max(row, column))


_SIDES = {ADD: ADDENDS, SUBTRACT: ADDENDS, MULTIPLY: FACTORS, DIVIDE: FACTORS}
FACTS = tuple(
    dict.fromkeys(
        fact_in_cell(op, row, column)
        for op, side in _SIDES.items()
        for row in side
        for column in side
    )
)
_BY_TEXT = {str(fact): fact for fact in FACTS}


def fact_of(sum_: AnySum) -> Fact | None:
    if (whole := as_whole(sum_)) is None:
        return None
    first, (second, op) = whole
    fact = fact_in_cell(op, first, second) if op.raises else Fact(first, op, second)
    return _BY_TEXT.get(str(fact))


@lru_cache(maxsize=128)
def facts_of(topic: Topic) -> dict[Fact, tuple[ExactSum, ...]]:
    """The facts among a topic's sums, each with the one or two sums that ask it."""
    found: dict[Fact, tuple[ExactSum, ...]] = {}
    for sum_ in topic.sums:
        if fact := fact_of(sum_):
            found[fact] = (*found.get(fact, ()), sum_)
    return found


@lru_cache(maxsize=128)
def is_of_facts(topic: Topic) -> bool:
    """Whether most of its sums are single facts. The few in `negatives` are not its point."""
    return 2 * sum(map(len, facts_of(topic).values())) > len(topic.sums)
