"""Level 5."""

from random import Random

from ai.pushpop.nash.strategy import best_move, throw_chances
from game.maths.cards import Card
from game.pushpop.state import Move
from game.pushpop.view import View


class Level5:
    """Mixes its throws so that no habit gains much against it, and moves for the best chance."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def throw(self, view: View) -> Card:
        left = self.rng.random()
        for card, chance in zip(view.hand, throw_chances(view), strict=True):
            left -= chance
            if left < 0:
                return card
        return view.hand[-1]

    def choose(self, view: View) -> Move:
        return best_move(view)
