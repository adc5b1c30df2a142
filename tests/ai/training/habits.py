"""Players with fixed habits, for many games at once."""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ai.pushpop.tactics import priority
from ai.training.players import Player
from ai.training.positions import Array, Book, Positions, bits, used
from game.maths.cards import Card, Op

# Ways to sort a hand. The last card is the "top" one.
ORDERS: dict[str, Callable[[Card], tuple[object, ...]]] = {
    "strength": tuple,
    "priority": priority,
    "× and ÷ on top": lambda card: (card.op >= Op.MULTIPLY, card),
    "+ and − on top": lambda card: (card.op < Op.MULTIPLY, card),
    "× on top": lambda card: (card.op is Op.MULTIPLY, card),
    "÷ on top": lambda card: (card.op is Op.DIVIDE, card),
}
# Which places of a sorted hand are thrown, given each card's place and the top card's.
PLACES: dict[str, Callable[[Array, Array], Array]] = {
    "top": lambda place, top: place == top,
    "second": lambda place, top: place == np.maximum(top - 1, 0),
    "upper half": lambda place, top: place >= top // 2,
    "middle": lambda place, top: place == top // 2,
    "lower half": lambda place, top: place <= top // 2,
    "bottom": lambda place, top: place == 0,
    "any": lambda place, top: place >= 0,
}
CONDITIONS: dict[str, Callable[[Book, Positions], Array]] = {
    "always": lambda book, at: at.trick >= 0,
    "on even tricks": lambda book, at: at.trick % 2 == 1,
    "when ahead": lambda book, at: at.mine > at.theirs,
    "after winning a trick": lambda book, at: at.last > 0,
    "on a round's first trick": lambda book, at: at.last == 0,
    "with four cards or more": lambda book, at: np.bitwise_count(at.hand) >= 4,
    "when a ×5 would win": lambda book, at: at.mine * 5 >= book.goal[at.rules],
    "when a ×5 would win for either": lambda book, at: (
        np.maximum(at.mine, at.theirs) * 5 >= book.goal[at.rules]
    ),
}


class Habit(NamedTuple):
    order: str
    place: str
    condition: str = "always"
    otherwise: str = "any"

    def __str__(self) -> str:
        rest = "" if self.condition == "always" else f", else {self.otherwise}"
        return f"by {self.order}: {self.place} {self.condition}{rest}"


STRONGEST = Habit("strength", "top")


def every_habit() -> Iterator[Habit]:
    yield Habit("strength", "any")
    yield from (Habit(order, place) for order in ORDERS for place in PLACES if place != "any")
    for condition in list(CONDITIONS)[1:]:
        for place, otherwise in permutations(("top", "bottom", "any"), 2):
            yield Habit("strength", place, condition, otherwise)


class HabitPlayer:
    """Throws by habit. It moves as `mover` does or, without one, as Level 4 does."""

    def __init__(self, book: Book, habit: Habit, mover: Player | None = None) -> None:
        self.book, self.habit, self.mover = book, habit, mover
        cards = [Card(slot // len(Op) + 1, Op(slot % len(Op))) for slot in range(book.slots)]
        self._order, by_priority = (
            np.array([cards.index(card) for card in sorted(cards, key=key)])
            for key in (ORDERS[habit.order], priority)
        )
        self._priority = np.argsort(by_priority)

    def throws(self, at: Positions) -> Array:
        _, place, condition, otherwise = self.habit
        held = bits(at.hand, self.book.slots)[:, self._order]
        places = held.cumsum(1, dtype=np.int8) - 1
        options = (PLACES[name](places, places[:, -1:]) for name in (place, otherwise))
        holds = CONDITIONS[condition](self.book, at)[:, None]
        chosen = (held * np.where(holds, *options))[:, np.argsort(self._order)]
        throws: Array = chosen / np.maximum(chosen.sum(1, keepdims=True), 1)
        return throws

    def uses_own(self, at: Positions, own: Array, other: Array) -> Array:
        if self.mover:
            return self.mover.uses_own(at, own, other)
        uses = (used(card, at.mine, at.theirs) for card in (own, other))
        wins = [(mine >= self.book.goal[at.rules]) | (theirs == 0) for mine, theirs in uses]
        uses_own: Array = ~wins[1] & (wins[0] | (self._priority[own] > self._priority[other]))
        return uses_own
