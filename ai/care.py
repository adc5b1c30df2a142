"""How carefully Buddy plays: more so after losing a game, and less so after winning one."""

from enum import Enum, auto
from typing import NamedTuple

from game.progress.player import MAX_CARE


class Shift(Enum):
    MORE_CAREFUL = auto()
    LESS_CAREFUL = auto()
    SAME = auto()


class Adjustment(NamedTuple):
    care: int
    shift: Shift


def adjusted(care: int, child_won: bool, step_up: int, step_down: int) -> Adjustment:
    after = min(MAX_CARE, care + step_up) if child_won else max(0, care - step_down)
    if after == care:
        return Adjustment(care, Shift.SAME)
    return Adjustment(after, Shift.MORE_CAREFUL if child_won else Shift.LESS_CAREFUL)
