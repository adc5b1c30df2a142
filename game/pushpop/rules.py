"""What a game is played with, and the presets."""

from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Annotated, NamedTuple

from game.core.codec import Mark, Most, Via, decode, encode, stored
from game.core.fields import as_object, located
from game.errors import IllegalError, MalformedError
from game.maths.cards import ADD, SUBTRACT, Card, Hand, Op
from game.maths.skills import Skill, skills_of
from game.maths.sums import MAX_SCORE

MIN_SEATS, MAX_SEATS = 2, 4
MAX_NUMBER = 20
MAX_GOAL = MAX_SCORE


@dataclass(frozen=True, slots=True)
class Rules:
    numbers: tuple[int, ...]
    operations: tuple[Op, ...]
    hand: int
    start: int
    goal: int
    cap: int | None = None
    preset: str | None = None
    # Every card, from the weakest.
    deck: Hand = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.numbers or not all(1 <= number <= MAX_NUMBER for number in self.numbers):
            raise IllegalError(f"the cards need numbers from 1 to {MAX_NUMBER}")
        if not self.operations:
            raise IllegalError("the cards need at least one operation")
        deck = sorted(Card(number, op) for number in self.numbers for op in self.operations)
        object.__setattr__(self, "deck", tuple(deck))
        if len(set(self.deck)) < len(self.deck):
            raise IllegalError("a number or an operation is listed twice")
        if self.hand < 1:
            raise IllegalError("a hand needs at least one card")
        if not 0 < self.start < self.goal <= MAX_GOAL:
            raise IllegalError(
                f"the start must lie between zero and the goal, which is {MAX_GOAL:,} at most"
            )
        if self.cap is not None and self.cap < 1:
            raise IllegalError("a trick cap must be at least 1")

    @property
    def skills(self) -> tuple[Skill, ...]:
        """The kinds of sum that these rules give a child to type."""
        return skills_of(self.deck, self.goal)

    def hand_size(self, seats: int) -> int:
        return min(self.hand, len(self.deck) // seats)

    def to_json(self) -> object:
        """A preset's name, or else the rules spelt out."""
        return self.preset or encode(self, SpeltOut)

    @staticmethod
    def from_json(value: object) -> "Rules":
        return preset(value) if isinstance(value, str) else _from_parts(value)


def _operation(letter: object) -> Op:
    for op in Op:
        if op.letter == letter:
            return op
    raise MalformedError(f"{letter!r:.40} is not an operation: write +, -, x or /")


_Letter = Annotated[Op, Via(object, _operation, lambda op: op.letter)]


@stored()
class _Parts(NamedTuple):
    numbers: Annotated[tuple[int, ...], Most(MAX_NUMBER)]
    operations: Annotated[tuple[_Letter, ...], Most(len(Op))]
    hand: int
    start: int
    goal: int
    cap: Annotated[int | None, Mark.OPTIONAL]


def _from_parts(value: object) -> Rules:
    given = as_object(value, '"rules"')
    with located("rules"):
        return Rules(**decode(_Parts, given)._asdict())


# The codec takes the parts from the rules by their names.
SpeltOut = Annotated[Rules, Via(object, _from_parts, lambda rules: encode(rules, _Parts))]


_TO_5, _TO_10 = tuple(range(1, 6)), tuple(range(1, 11))
_SUMS, _ALL = (ADD, SUBTRACT), tuple(Op)

# A new preset goes at the end: a teacher's code holds its place here.
PRESETS = MappingProxyType(
    {
        name: Rules(numbers, operations, hand, start, goal, cap, preset=name)
        for name, numbers, operations, hand, start, goal, cap in (
            ("within20", _TO_5, _SUMS, 4, 10, 20, 12),
            ("within50", _TO_10, _SUMS, 7, 25, 50, 14),
            ("within100", _TO_5, _ALL, 7, 12, 100, 14),
            ("within1000", _TO_5, _ALL, 7, 30, 1_000, 14),
            ("classic", _TO_5, _ALL, 7, 500, 35_000, None),
            ("tens", _TO_10, _ALL, 7, 500, 500_000, None),
            ("party", _TO_10, _ALL, 7, 500, 35_000, 21),
        )
    }
)


def preset(name: object) -> Rules:
    if not isinstance(name, str) or name not in PRESETS:
        raise MalformedError(f"no preset is called {name!r:.40}: choose from {', '.join(PRESETS)}")
    return PRESETS[name]
