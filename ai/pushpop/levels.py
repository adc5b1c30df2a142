"""Levels 1 to 4, as the thesis describes them. docs/reference/rules.md gives each in words."""

from random import Random

from ai.pushpop import tactics
from game.core.chance import pick
from game.maths.cards import Card
from game.pushpop.state import Move
from game.pushpop.view import View


class Level1:
    """Leaves everything to chance."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def throw(self, view: View) -> Card:
        return pick(view.hand, self.rng)

    def choose(self, view: View) -> Move:
        return pick(view.moves, self.rng)


class Level2(Level1):
    """Throws at random, but moves with purpose."""

    def choose(self, view: View) -> Move:
        return tactics.priority_move(view)


class Level3(Level2):
    """Throws weak and strong by turns."""

    def throw(self, view: View) -> Card:
        half = tactics.strong_half if view.trick % 2 else tactics.weak_half
        return pick(half(view.hand), self.rng)


class Level4(Level2):
    """Weighs its hand against a guess at the opponent's, and never misses a win."""

    def throw(self, view: View) -> Card:
        mine, theirs = view.scores[view.seat], view.scores[tactics.opponent(view)]
        own = tactics.hand_strength(view.hand, mine, theirs)
        predicted = tactics.hand_strength(tactics.predicted_hand(view), theirs, mine)
        half = tactics.weak_half if own < predicted else tactics.strong_half
        return pick(half(view.hand), self.rng)

    def choose(self, view: View) -> Move:
        return tactics.winning_move(view) or tactics.priority_move(view)
