"""A teacher's own rules while they are being edited, and what can be wrong with them."""

from enum import Enum, auto
from typing import NamedTuple

from game.errors import IllegalError
from game.maths.cards import Card, Op
from game.pushpop.rules import MAX_GOAL, MAX_NUMBER, MAX_SEATS, PRESETS, Rules

MAX_HAND, MAX_CAP = 10, 99
# A game with no cap is refused if even the quickest win takes longer than this.
MAX_TRICKS_TO_WIN = 100
LIMITS = {
    "lowest": range(1, MAX_NUMBER + 1),
    "highest": range(1, MAX_NUMBER + 1),
    "hand": range(1, MAX_HAND + 1),
    "start": range(1, MAX_GOAL),
    "goal": range(2, MAX_GOAL + 1),
    "cap": range(MAX_CAP + 1),
}


class Flaw(Enum):
    OUT_OF_RANGE = auto()
    NO_OPERATION = auto()
    NO_NUMBER = auto()
    GOAL_NOT_ABOVE_START = auto()
    TOO_FEW_CARDS = auto()
    NOTHING_CHANGES = auto()
    OUT_OF_REACH = auto()


class Draft(NamedTuple):
    operations: frozenset[Op]
    lowest: int
    highest: int
    hand: int
    start: int
    goal: int
    # Zero is no cap.
    cap: int

    @staticmethod
    def of(rules: Rules) -> "Draft":
        numbers = min(rules.numbers), max(rules.numbers)
        ends = rules.start, rules.goal, rules.cap or 0
        return Draft(frozenset(rules.operations), *numbers, rules.hand, *ends)

    @property
    def deck(self) -> list[Card]:
        return [Card(n, op) for n in range(self.lowest, self.highest + 1) for op in self.operations]

    @property
    def cards_needed(self) -> int:
        """The smallest deck that will do: two full hands, and a card for each of four teams."""
        return max(2 * self.hand, MAX_SEATS)

    @property
    def tricks_allowed(self) -> int:
        return self.cap or MAX_TRICKS_TO_WIN

    @property
    def can_reach_goal(self) -> bool:
        return self._extreme(upward=True) >= self.goal

    def _extreme(self, upward: bool) -> int:
        """How far a score could go, if the best card for it won every trick."""
        best = [Card(self.highest, op) for op in self.operations if op.raises == upward]
        score = self.start
        for _ in range(self.tricks_allowed if best else 0):
            score = (max if upward else min)(card.apply(score) for card in best)
            if not 0 < score < self.goal:
                break
        return score

    @property
    def flaw(self) -> Flaw | None:
        if any(getattr(self, name) not in allowed for name, allowed in LIMITS.items()):
            return Flaw.OUT_OF_RANGE
        if not self.operations:
            return Flaw.NO_OPERATION
        if self.lowest > self.highest:
            return Flaw.NO_NUMBER
        if self.goal <= self.start:
            return Flaw.GOAL_NOT_ABOVE_START
        if self._extreme(upward=True) == self._extreme(upward=False):
            return Flaw.NOTHING_CHANGES
        if len(self.deck) < self.cards_needed:
            return Flaw.TOO_FEW_CARDS
        if not self.can_reach_goal and self._extreme(upward=False):
            return Flaw.OUT_OF_REACH
        return None

    def rules(self) -> Rules:
        """The rules that this draft comes to: a preset, if one is the same."""
        if flaw := self.flaw:
            raise IllegalError(f"these rules make no game: {flaw.name.lower().replace('_', ' ')}")
        same = (each for each in PRESETS.values() if Draft.of(each) == self)
        numbers = tuple(range(self.lowest, self.highest + 1))
        operations = tuple(sorted(self.operations))
        own = Rules(numbers, operations, self.hand, self.start, self.goal, self.cap or None)
        return next(same, own)
