"""A card applied to a score, and a child's answer to it."""

from typing import NamedTuple

from game.maths.cards import SUBTRACT, Card
from game.pushpop.rules import Rules


class Answer(NamedTuple):
    result: int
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

    def passes_goal(self, rules: Rules) -> bool:
        return self.result > rules.goal

    def is_typed(self, rules: Rules) -> bool:
        """False where the child only has to spot the move. The goal itself and zero are typed."""
        return not (self.goes_below_zero or self.passes_goal(rules))
