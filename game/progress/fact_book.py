"""What is kept of each single fact, packed so that hundreds are small and quick to save."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from game.errors import MalformedError
from game.maths.facts import FACTS, Fact

# Days until a missed fact is due again: after the miss, after one review passed, and so on.
FACT_INTERVALS = (0, 1, 3, 7, 21)
DAYS_TO_KNOW = 2

_DIGITS = digits + ascii_uppercase + ascii_lowercase + "-_"
_BASE = len(_DIGITS)
MAX_FACT_MISSES = _BASE - 1
# Three digits hold a day and a flag.
_DAY_DIGITS = 3
_FIRST_DAY = date(1970, 1, 1)
_LAST_DAY = date.fromordinal(_FIRST_DAY.toordinal() + _BASE**_DAY_DIGITS // 2 - 1)
_CELL = r"(?:\w{3}){0,2}(?:\.\w{5}(?:[05]|[1-4]\w{3}))?".replace(r"\w", "[-0-9A-Z_a-z]")
_BOOK = re.compile(f"(?:{_CELL},){{0,{len(FACTS) - 1}}}{_CELL}")
# Saves rely on this order.
_PLACES = {fact: place for place, fact in enumerate(FACTS)}


class Right(NamedTuple):
    """A day with a right first try, given with no clue in view."""

    day: date
    is_quick: bool


class Lapse(NamedTuple):
    """A fact's last miss, and its reviews since. Of two, the later compares as the greater."""

    day: date
    # Which of that day's misses it was.
    nth: int
    passed: int = 0
    # The day of the last review passed, while another is to come.
    reviewed: date | None = None


class FactRecord(NamedTuple):
    # The latest since the last miss, oldest first.
    rights: tuple[Right, ...] = ()
    misses: int = 0
    lapse: Lapse | None = None


def storable(day: date) -> date:
    """Only a wrong clock gives a day that this changes."""
    return max(_FIRST_DAY, min(day, _LAST_DAY))


class FactBook(Mapping[Fact, FactRecord]):
    """The facts that have a record. It never changes: `with_records` gives another."""

    def __init__(self, text: str = "") -> None:
        self._text = text.rstrip(",")
        self._cells: list[str] = []

    def __getitem__(self, fact: Fact) -> FactRecord:
        if cell := self._all_cells()[_PLACES[fact]]:
            return _unpacked(cell)
        raise KeyError(fact)

    def __iter__(self) -> Iterator[Fact]:
        return (fact for fact, cell in zip(FACTS, self._all_cells(), strict=True) if cell)

    def __len__(self) -> int:
        return sum(map(bool, self._all_cells()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FactBook) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"FactBook({self._text!r})"

    def to_json(self) -> str:
        return self._text

    @staticmethod
    def from_json(value: object) -> "FactBook":
        if not isinstance(value, str) or not _BOOK.fullmatch(value):
            raise MalformedError(f"{value!r:.40} is not a record of facts")
        return FactBook(value)

    def with_records(self, records: Mapping[Fact, FactRecord]) -> "FactBook":
        cells = self._all_cells().copy()
        for fact, record in records.items():
            cells[_PLACES[fact]] = _packed(record)
        return FactBook(",".join(cells))

    def _all_cells(self) -> list[str]:
        # Split only when asked, as a list of players reads every book and looks into none.
        if not self._cells:
            cells = self._text.split(",")
            self._cells = cells + [""] * (len(FACTS) - len(cells))
        return self._cells


def _packed(record: FactRecord) -> str:
    rights = "".join([_day_text(*right) for right in record.rights])
    if (lapse := record.lapse) is None:
        return rights
    miss = f"{_DIGITS[record.misses]}{_day_text(lapse.day)}{_DIGITS[lapse.nth]}"
    return f"{rights}.{miss}{lapse.passed}{_day_text(lapse.reviewed) if lapse.reviewed else ''}"


@lru_cache(maxsize=1_024)
def _unpacked(cell: str) -> FactRecord:
    days, _stop, miss = cell.partition(".")
    starts = range(0, len(days), _DAY_DIGITS)
    rights = tuple(Right(*_day_in(days[start : start + _DAY_DIGITS])) for start in starts)
    if not miss:
        return FactRecord(rights)
    reviewed = _day_in(miss[6:])[0] if miss[6:] else None
    lapse = Lapse(_day_in(miss[1:4])[0], _DIGITS.index(miss[4]), int(miss[5]), reviewed)
    return FactRecord(rights, _DIGITS.index(miss[0]), lapse)


def _day_text(day: date, flag: bool = False) -> str:
    value = 2 * (day - _FIRST_DAY).days + flag
    return "".join([_DIGITS[value // _BASE**power % _BASE] for power in range(_DAY_DIGITS)[::-1]])


def _day_in(text: str) -> tuple[date, bool]:
    value = sum(_DIGITS.index(digit) * _BASE**power for power, digit in enumerate(text[::-1]))
    return date.fromordinal(_FIRST_DAY.toordinal() + value // 2), bool(value % 2)
