"""The paper's two players: the one without optimisation, and its optimiser."""

from collections.abc import Sequence
from random import Random

from game.rummy21.cards import low_total
from game.rummy21.state import NGERTU_CARDS
from game.rummy21.view import View

_BOLD_UP_TO = 18
_NGERTU_UP_TO = 15


class Plain:
    """Stands as soon as it may."""

    def __init__(self, rng: Random) -> None:
        pass

    def draw(self, view: View) -> bool:
        return False


class Paper:
    """Draws on 17 and 18 while most seats are still in, and for a likely Ngertu."""

    def __init__(self, rng: Random) -> None:
        pass

    def draw(self, view: View) -> bool:
        return paper_draws(len(view.hand), low_total(view.hand), view.total, paper_level(view.bust))


def paper_level(bust: Sequence[bool]) -> int:
    """The paper's level of boldness: 2 while more than half of the seats are not bust, then 1."""
    return 2 if 2 * sum(bust) < len(bust) else 1


def paper_draws(cards: int, low: int, total: int, level: int) -> bool:
    """Whether the paper's optimiser draws. `low` is the total with aces as 1."""
    if cards == NGERTU_CARDS - 1 and low <= _NGERTU_UP_TO:
        return True
    return level == 2 and total <= _BOLD_UP_TO
