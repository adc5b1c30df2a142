"""The badges. Each rests on a total that only grows, so none is ever lost."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.progress.player import MAX_MASTERY, MAX_PUZZLE_COINS, Count, Player


class Badge(Enum):
    FIRST_SUM = auto()
    HUNDRED_SUMS = auto()
    THOUSAND_SUMS = auto()
    TRY_AGAIN = auto()
    SHARP_EYES = auto()
    LEFTOVERS = auto()
    COMEBACK = auto()
    FIRST_GAME = auto()
    FIRST_WIN = auto()
    CHAMPION = auto()
    FIRST_SKILL = auto()
    TEN_SKILLS = auto()
    ALL_OPERATIONS = auto()
    PUZZLER = auto()
    PERFECT_PUZZLES = auto()
    DAILY_PUZZLER = auto()


class Feat(Enum):
    """Totals that are worked out rather than counted."""

    SKILLS_MASTERED = auto()
    OPERATIONS_MASTERED = auto()
    PUZZLES_SOLVED = auto()
    PERFECT_PUZZLES = auto()


_NEEDS: Mapping[Badge, tuple[Count | Feat, int]] = {
    Badge.FIRST_SUM: (Count.FIRST_TRIES, 1),
    Badge.HUNDRED_SUMS: (Count.FIRST_TRIES, 100),
    Badge.THOUSAND_SUMS: (Count.FIRST_TRIES, 1_000),
    Badge.TRY_AGAIN: (Count.SECOND_TRIES, 10),
    Badge.SHARP_EYES: (Count.SPOTTED, 10),
    Badge.LEFTOVERS: (Count.REMAINDERS, 20),
    Badge.COMEBACK: (Count.REVIEWS, 10),
    Badge.FIRST_GAME: (Count.GAMES, 1),
    Badge.FIRST_WIN: (Count.WINS, 1),
    Badge.CHAMPION: (Count.WINS, 25),
    Badge.FIRST_SKILL: (Feat.SKILLS_MASTERED, 1),
    Badge.TEN_SKILLS: (Feat.SKILLS_MASTERED, 10),
    Badge.ALL_OPERATIONS: (Feat.OPERATIONS_MASTERED, 4),
    Badge.PUZZLER: (Feat.PUZZLES_SOLVED, 10),
    Badge.PERFECT_PUZZLES: (Feat.PERFECT_PUZZLES, 30),
    Badge.DAILY_PUZZLER: (Count.DAILY_PUZZLES, 7),
}


class Progress(NamedTuple):
    measure: Count | Feat
    # Never more than `need`.
    have: int
    need: int

    @property
    def earned(self) -> bool:
        return self.have == self.need


def progress_toward(player: Player, badge: Badge) -> Progress:
    measure, need = _NEEDS[badge]
    return Progress(measure, min(need, _total(player, measure)), need)


def earned(player: Player) -> list[Badge]:
    return [badge for badge in _NEEDS if progress_toward(player, badge).earned]


def newly_earned(before: Player, after: Player) -> list[Badge]:
    had = earned(before)
    return [badge for badge in earned(after) if badge not in had]


def _total(player: Player, measure: Count | Feat) -> int:
    if isinstance(measure, Count):
        return player.count(measure)
    if measure is Feat.PUZZLES_SOLVED:
        return len(player.puzzles)
    if measure is Feat.PERFECT_PUZZLES:
        return sum(coins == MAX_PUZZLE_COINS for coins in player.puzzles.values())
    mastered = [
        skill.op for skill, known in player.skills.items() if known.best_mastery == MAX_MASTERY
    ]
    return len(mastered if measure is Feat.SKILLS_MASTERED else set(mastered))
