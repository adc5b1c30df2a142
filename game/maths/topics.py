"""The topics: which sums are practised. One entry in `TOPICS` adds one.

In every set, the cards must take a balloon to different results, of two decimal places at most.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.errors import MalformedError
from game.maths.cards import Op
from game.maths.exact import ExactCard, ExactSum, parse_exact_card
from game.maths.numbers import Number

TABLES = range(2, 13)
_ALL_TABLES = range(3, 13)
_OF_TABLES = re.compile(r"(times|divide)((?:-[1-9][0-9]?){1,20})")


class SumSet(NamedTuple):
    """The numbers that a balloon may have, and the deck that goes with them, from the weakest."""

    numbers: tuple[Number, ...]
    deck: tuple[ExactCard, ...]

    def holds(self, sum_: ExactSum) -> bool:
        return sum_.score in self.numbers and sum_.card in self.deck


@dataclass(frozen=True)
class Topic:
    id: str
    # The youngest and the oldest that it suits.
    ages: tuple[int, int]
    sets: tuple[SumSet, ...]

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Topic({self.id})"

    def to_json(self) -> str:
        return self.id

    @staticmethod
    def from_json(value: object) -> "Topic":
        return topic_named(value)

    def holds(self, sum_: ExactSum) -> bool:
        return any(each.holds(sum_) for each in self.sets)

    @cached_property
    def sums(self) -> tuple[ExactSum, ...]:
        pairs = ((each.numbers, card) for each in self.sets for card in each.deck)
        return tuple(ExactSum(number, card) for numbers, card in pairs for number in numbers)

    @cached_property
    def operations(self) -> tuple[Op, ...]:
        return tuple(sorted({card.op for each in self.sets for card in each.deck}))

    @cached_property
    def results(self) -> frozenset[Number]:
        return frozenset(sum_.result for sum_ in self.sums)

    @cached_property
    def has_negatives(self) -> bool:
        return min(self.results) < 0

    @cached_property
    def has_decimals(self) -> bool:
        return any(result.denominator > 1 for result in self.results)


def _span(first: int, last: int, step: int = 1) -> range:
    return range(first, last + 1, step)


def _not_tens(first: int, last: int) -> list[int]:
    return [number for number in _span(first, last) if number % 10]


def _cards(patterns: str, numbers: Iterable[object]) -> str:
    """Each number in each pattern: "+N -N" with 1 and 2 gives +1, -1, +2 and -2."""
    return " ".join(patterns.replace("N", str(number)) for number in numbers)


def _set(numbers: Iterable[Number], deck: str) -> SumSet:
    return SumSet(tuple(numbers), tuple(sorted(map(parse_exact_card, deck.split()))))


def _topic(name: str, youngest: int, oldest: int, *sets: SumSet) -> Topic:
    return Topic(name, (youngest, oldest), sets)


def _times(name: str, tables: Iterable[int]) -> Topic:
    return _topic(name, 6, 9, _set(tables, _cards("xN", TABLES)))


def _divide(name: str, tables: Iterable[int]) -> Topic:
    sets = (_set([table], _cards("N/", (table * times for times in TABLES))) for table in tables)
    return _topic(name, 6, 9, *sets)


_TIMES_ALL, _DIVIDE_ALL = _times("times-all", _ALL_TABLES), _divide("divide-all", _ALL_TABLES)
_TWO_DIGITS = 12, 15, 19, 23, 26, 28, 34, 37, 41, 45
_TENTHS = [Fraction(tenths, 10) for tenths in _not_tens(11, 49)]

# In the order that schools teach them.
TOPICS = {
    topic.id: topic
    for topic in (
        _topic("add-10", 5, 6, _set(_span(1, 5), _cards("+N", _span(0, 5)))),
        _topic("subtract-10", 5, 6, _set(_span(5, 10), _cards("-N", _span(0, 5)))),
        _topic("mixed-10", 5, 6, _set(_span(4, 6), _cards("+N -N", _span(1, 4)))),
        _topic("add-20", 6, 7, _set(_span(2, 10), _cards("+N", _span(1, 10)))),
        _topic("subtract-20", 6, 7, _set(_span(10, 20), _cards("-N", _span(1, 10)))),
        _topic("mixed-20", 6, 7, _set(_span(7, 13), _cards("+N -N", _span(3, 7)))),
        _topic("ones-100", 6, 8, _set(_not_tens(11, 89), _cards("+N -N", _span(4, 9)))),
        _topic(
            "tens-100",
            6,
            8,
            _set(_span(11, 49), "+10 +20 +30 +40 +50 -10"),
            _set(_span(51, 89), "-10 -20 -30 -40 -50 +10"),
        ),
        _topic("add-100", 7, 8, _set(_not_tens(13, 55), _cards("+N", _TWO_DIGITS))),
        _topic("subtract-100", 7, 8, _set(_span(46, 99), _cards("-N", _TWO_DIGITS))),
        _TIMES_ALL,
        _DIVIDE_ALL,
        _topic(
            "mixed-1000", 8, 10, _set(_span(305, 695, 5), _cards("+N -N", (70, 99, 150, 240, 300)))
        ),
        _topic("times-big", 8, 10, _set(_not_tens(13, 39), _cards("xN", _span(2, 9)))),
        _topic(
            "unit-fractions",
            8,
            10,
            _set(_span(12, 72, 12), _cards("1/Nof", (1, 2, 3, 4, 6, 12))),
            _set(_span(20, 100, 20), _cards("1/Nof", (1, 2, 4, 5, 10, 20))),
        ),
        _topic("negatives", 9, 11, _set(_span(-4, 5), "-3 -4 -5 -6 -7 -8 -9 +2 +5 +8")),
        _topic(
            "fractions",
            9,
            11,
            _set(_span(12, 60, 12), "1/6of 1/4of 1/3of 1/2of 2/3of 3/4of 5/6of 11/12of"),
            _set(
                _span(20, 100, 20),
                "1/10of 1/5of 1/4of 3/10of 2/5of 1/2of 3/5of 3/4of 4/5of 9/10of",
            ),
        ),
        _topic("tenths", 9, 11, _set(_TENTHS, _cards("+0.N -0.N", (3, 5, 7, 8, 9)))),
        _topic(
            "powers-of-10",
            9,
            11,
            _set((20, 40, 70, 150, 250, 360, 480, 900), _cards("xN /N", (10, 100, 1000))),
        ),
        _topic(
            "percent",
            10,
            11,
            _set(_span(20, 200, 20), _cards("N%", (5, 10, 20, 25, 30, 40, 50, 60, 75, 90))),
        ),
    )
}
FIRST_TOPIC = TOPICS["add-10"]


def topic_named(name: object) -> Topic:
    """One of `TOPICS`, or some tables, such as "times-6-7-8". Its id has them in rising order."""
    if isinstance(name, str) and name in TOPICS:
        return TOPICS[name]
    found = _OF_TABLES.fullmatch(name) if isinstance(name, str) else None
    if found is None:
        raise MalformedError(
            f"{name!r:.40} is not a topic: choose one of {', '.join(TOPICS)}, "
            "or name tables, as in times-6-7-8 and divide-7"
        )
    tables = frozenset(map(int, found[2].split("-")[1:]))
    if strays := tables - set(TABLES):
        raise MalformedError(f"{name!r:.40} is not a topic: tables are 2 to 12, not {min(strays)}")
    return topic_of_tables(found[1] == "divide", tables)


@lru_cache(maxsize=64)
def topic_of_tables(divides: bool, tables: frozenset[int]) -> Topic:
    word, make = ("divide", _divide) if divides else ("times", _times)
    return make("-".join([word, *map(str, sorted(tables))]), sorted(tables))


def topic_of_all_tables(divides: bool) -> Topic:
    return _DIVIDE_ALL if divides else _TIMES_ALL


def tables_topic(divides: bool, tables: frozenset[int]) -> Topic:
    """As `topic_of_tables`, but 3 to 12 go by their own name."""
    is_all = tables == set(_ALL_TABLES)
    return topic_of_all_tables(divides) if is_all else topic_of_tables(divides, tables)


def tables_of(topic: Topic) -> tuple[int, ...]:
    """The tables that a topic multiplies or divides by. Empty for any other."""
    if topic in (_TIMES_ALL, _DIVIDE_ALL) or _OF_TABLES.fullmatch(topic.id):
        return tuple(int(number) for each in topic.sets for number in each.numbers)
    return ()
