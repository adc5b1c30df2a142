"""The rival at the journey's tables of Rummy 21. It is not one of the paper's players."""

from random import Random

from game.rummy21.cards import LIMIT
from game.rummy21.view import View


class Rash:
    """Stands in `care` of 100 choices. In the others it risks one more card, unless it has 21."""

    def __init__(self, rng: Random, care: int) -> None:
        self.rng, self.care = rng, care

    def draw(self, view: View) -> bool:
        return view.total < LIMIT and 100 * self.rng.random() >= self.care
