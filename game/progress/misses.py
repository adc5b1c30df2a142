"""A sum that was not right at the first try, with all that the child typed."""

import re
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property

from game.errors import MalformedError
from game.maths.exact import AnySum, parse_sum
from game.maths.numbers import decimal_text, parse_number, simplest
from game.maths.sums import Answer

MAX_MISSES = 40
MAX_NTH = 999_999
# Longer than any keypad allows. A room is sent whatever a client likes.
_LARGEST, _PLACES = 10**12, 9
_AS_TEXT = re.compile(
    r"(?P<day>[-0-9]{10})\.(?P<nth>[0-9]{1,6})(?:@(?P<source>[0-9a-z]{1,8}))?,(?P<sum>[^,]{3,40}),"
    r"(?P<helped>h?)(?P<solved>s?)(?P<typed>(?:,[-.0-9]{1,30}(?:r[0-9]{1,15})?){0,2})"
)


@dataclass(frozen=True)
class Miss:
    day: date
    sum: AnySum
    # The wrong answers. There are none if the child only asked for help.
    typed: tuple[Answer, ...]
    helped: bool
    # Whether the child got there in the end.
    solved: bool
    # Its place among that day's misses, and the save in which it was made, once that is exported.
    nth: int = 0
    source: str = ""

    @property
    def order(self) -> tuple[date, int, str]:
        return self.day, self.nth, self._text

    def to_json(self) -> str:
        return self._text

    @staticmethod
    def from_json(value: object) -> "Miss":
        found = _AS_TEXT.fullmatch(value) if isinstance(value, str) else None
        if found is None:
            raise MalformedError(f"{value!r:.60} is not a missed sum")
        try:
            day = date.fromisoformat(found["day"])
        except ValueError:
            raise MalformedError(f"{found['day']!r} is not a day") from None
        sum_ = parse_sum(found["sum"])
        parts = (answer.partition("r") for answer in found["typed"].split(",")[1:])
        typed = tuple(Answer(parse_number(result), int(left or 0)) for result, _r, left in parts)
        helped, solved = bool(found["helped"]), bool(found["solved"])
        return Miss(day, sum_, typed, helped, solved, int(found["nth"]), found["source"] or "")

    @cached_property
    def _text(self) -> str:
        when = f"{self.day}.{self.nth}{'@' if self.source else ''}{self.source}"
        flags = "h" * self.helped + "s" * self.solved
        return ",".join([when, str(self.sum), flags, *map(_answer_text, self.typed)])


def keepable(answer: Answer) -> Answer:
    """The answer, or the nearest to it that a save can hold."""
    largest = Fraction(_LARGEST)
    result = max(-largest, min(round(Fraction(answer.result), _PLACES), largest))
    return Answer(simplest(result), max(0, min(answer.remainder, _LARGEST)))


def _answer_text(answer: Answer) -> str:
    return decimal_text(answer.result) + (f"r{answer.remainder}" if answer.remainder else "")
