"""Kinds of sum: operation × size of number × carrying or remainder."""

from enum import IntEnum
from functools import cache
from random import Random
from typing import NamedTuple

from game.errors import MalformedError
from game.maths.cards import ADD, MULTIPLY, SUBTRACT, Card, Hand, Op
from game.maths.columns import carries
from game.maths.sums import MAX_SCORE, Sum

_OP_KEYS = ("add", "sub", "mul", "div")
LARGEST_PRACTISED = 10_000


class Size(IntEnum):
    """The most that the largest number of a sum, its result included, may be."""

    TO_20 = 20
    TO_100 = 100
    TO_1000 = 1_000
    LARGE = MAX_SCORE


class Skill(NamedTuple):
    op: Op
    size: Size
    # With a carry (+ and ×), an exchange (−) or a remainder (÷).
    tricky: bool

    @property
    def key(self) -> str:
        """The name in saves, such as "sub-100-tricky". It never changes."""
        return _KEYS[self]

    def to_json(self) -> str:
        return self.key

    @staticmethod
    def from_json(value: object) -> "Skill":
        return parse_skill(value)


# For a map: a row for each operation, and a column for each size, plain and then tricky.
# One cell is empty, as no product within 20 carries.
SKILLS = tuple(
    Skill(op, size, tricky)
    for op in Op
    for size in Size
    for tricky in (False, True)
    if (op, size, tricky) != (MULTIPLY, Size.TO_20, True)
)
_KEYS = {
    skill: "-".join(
        (
            _OP_KEYS[skill.op],
            skill.size.name.removeprefix("TO_").lower(),
            "tricky" if skill.tricky else "plain",
        )
    )
    for skill in SKILLS
}
_BY_KEY = {key: skill for skill, key in _KEYS.items()}


def parse_skill(key: object) -> Skill:
    if not isinstance(key, str) or key not in _BY_KEY:
        raise MalformedError(f"{key!r:.40} is not a skill")
    return _BY_KEY[key]


def skill_of(sum_: Sum) -> Skill:
    largest = max(sum_.score, sum_.result)
    size = next((size for size in Size if largest <= size), Size.LARGE)
    return Skill(sum_.card.op, size, bool(sum_.remainder or carries(sum_)))


@cache
def skills_of(deck: Hand, goal: int) -> tuple[Skill, ...]:
    """The skills that typed sums with this deck and goal can practise, in the order of SKILLS."""
    # Carries and remainders repeat, so the first scores of each size show every kind.
    scores = [*range(1, 41), *range(101, 121), *range(1_001, 1_021)]
    sums = (Sum(score, card) for score in scores if score < goal for card in deck)
    found = {skill_of(sum_) for sum_ in sums if sum_.is_typed(goal)}
    return tuple(skill for skill in SKILLS if skill in found)


def sum_for(skill: Skill, rng: Random) -> Sum:
    """A sum that practises one of SKILLS. Its result is above zero."""
    parse_skill(_KEYS.get(skill))
    most = min(skill.size, LARGEST_PRACTISED)
    # The youngest presets, and the tables of most, stop at 5.
    top_card = 9 if skill.op in (ADD, SUBTRACT) and most > Size.TO_20 else 5
    while True:
        card = Card(2 + int(rng.random() * (top_card - 1)), skill.op)
        top_score = most // card.number if skill.op is MULTIPLY else most
        sum_ = Sum(2 + int(rng.random() * (top_score - 1)), card)
        if sum_.result and skill_of(sum_) == skill:
            return sum_


@cache
def example_of(skill: Skill) -> Sum:
    """The sum that stands for a skill, wherever it is shown."""
    return sum_for(skill, Random(SKILLS.index(skill)))
