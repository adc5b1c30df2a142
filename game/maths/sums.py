"""A card applied to a score, and a child's answer to it."""

from typing import NamedTuple

from game.maths.cards import SUBTRACT, Card
from game.maths.numbers import Number

# No sum starts from more than this.
MAX_SCORE = 1_000_000


class Answer(NamedTuple):
    result: Number
    remainder: int = 0


class Sum(NamedTuple):
    score: int
    card: Card

    def __str__(self) -> str:
        return f"{self.score}{self.card}"

    @property
    def result(self) -> int:
        """The new score. Where `goes_below_zero` it is 0, and not the result of an equation."""
        return self.card.apply(self.score)

    @property
    def remainder(self) -> int:
        return self.card.remainder(self.score)

    @property
    def answer(self) -> Answer:
        """The right answer."""
        return Answer(self.result, self.remainder)

    @property
    def goes_below_zero(self) -> bool:
        return self.card.op is SUBTRACT and self.card.number > self.score

    def passes_goal(self, goal: int) -> bool:
        return self.result > goal

    def is_typed(self, goal: int) -> bool:
        """Whether a child types the result. Below zero or past the goal, they only spot that."""
        return not (self.goes_below_zero or self.passes_goal(goal))
