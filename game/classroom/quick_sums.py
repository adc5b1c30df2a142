"""The six quick sums that a class works between two rounds."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.chance import shuffled, stream
from game.maths.exact import CardKind, ExactSum
from game.maths.numbers import Number
from game.maths.topics import Topic, tables_of, topic_named

PER_LEVEL = 2
_EASY_TABLES = {2, 5, 10}
# The topic that leads up to each. Any other lends its own smallest sums.
_EASIER = {
    "mixed-10": "add-10",
    "add-20": "add-10",
    "subtract-20": "subtract-10",
    "mixed-20": "mixed-10",
    "ones-100": "mixed-20",
    "tens-100": "mixed-10",
    "add-100": "add-20",
    "subtract-100": "subtract-20",
    "mixed-1000": "tens-100",
    "times-big": "times-2-3-4-5",
    "unit-fractions": "divide-2-3-4",
    "negatives": "subtract-20",
    "fractions": "unit-fractions",
    "tenths": "ones-100",
    "powers-of-10": "times-10",
    "percent": "unit-fractions",
}


class Blank(Enum):
    """The number that the class has to find."""

    RESULT = auto()
    CARD = auto()
    BALLOON = auto()


class QuickSum(NamedTuple):
    sum: ExactSum
    blank: Blank = Blank.RESULT

    @property
    def answer(self) -> Number:
        if self.blank is Blank.RESULT:
            return self.sum.result
        return self.sum.card.number if self.blank is Blank.CARD else self.sum.score


def easier_sums(topic: Topic) -> Sequence[ExactSum]:
    if topic.id in _EASIER:
        return topic_named(_EASIER[topic.id]).sums
    if set(tables_of(topic)) - _EASY_TABLES:
        return topic_named(f"{topic.id.partition('-')[0]}-2-5-10").sums
    by_size = sorted(topic.sums, key=lambda each: max(each.score, each.card.number, each.result))
    return by_size[: len(by_size) // 3]


def quick_sums(
    topic: Topic, seed: int, round_: int, wanted: Sequence[ExactSum] = ()
) -> tuple[QuickSum, ...]:
    """Two easier than the topic, two of it, and two of it with a number missing. None is repeated.

    The `wanted` sums take the last four places, in turn from round to round.
    """
    rng, places = stream(seed, "quick sums", round_), 2 * PER_LEVEL
    start = round_ * places % len(wanted) if wanted else 0
    easier = [each for each in shuffled(easier_sums(topic), rng) if each not in wanted]
    easier = easier[:PER_LEVEL]
    rest = [each for each in shuffled(topic.sums, rng) if each not in easier]
    own = list(dict.fromkeys([*wanted[start:], *wanted[:start], *rest]))[:places]
    return (*map(QuickSum, easier + own[:PER_LEVEL]), *map(_with_a_gap, own[PER_LEVEL:]))


def _with_a_gap(sum_: ExactSum) -> QuickSum:
    """The card's number is hidden, unless it is a fraction or a percentage."""
    return QuickSum(sum_, Blank.BALLOON if sum_.card.kind > CardKind.SHARE else Blank.CARD)
