"""Badges, balloons and card backs. Each rests on a total that only grows, so none is ever lost."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.progress.player import MAX_MASTERY, MAX_PUZZLE_COINS, Balloon, CardBack, Count, Player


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


Reward = Badge | Balloon | CardBack

_NEEDS: Mapping[Reward, tuple[Count | Feat, int]] = {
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
    Balloon.PLAIN: (Count.COINS, 0),
    Balloon.STRIPES: (Count.COINS, 25),
    Balloon.DOTS: (Count.COINS, 100),
    Balloon.HEART: (Count.COINS, 250),
    Balloon.RAINBOW: (Count.COINS, 600),
    Balloon.GOLD: (Count.COINS, 1_500),
    CardBack.PLAIN: (Count.GAMES, 0),
    CardBack.WAVES: (Count.GAMES, 3),
    CardBack.CHECKS: (Feat.PUZZLES_SOLVED, 5),
    CardBack.FLOWERS: (Count.GAMES, 20),
    CardBack.NIGHT: (Feat.PUZZLES_SOLVED, 30),
    CardBack.GOLD: (Count.GAMES, 100),
}

# What one kind of play leads to, with about how many sums it takes to gain one of each.
# Totals that need a mistake are in none of them: nobody is asked to aim for one.
Goals = Mapping[Count | Feat, float]
SUM_GOALS: Goals = {Count.COINS: 0.5, Count.FIRST_TRIES: 1}
GAME_GOALS: Goals = {**SUM_GOALS, Count.GAMES: 10, Count.WINS: 15}
PUZZLE_GOALS: Goals = {**SUM_GOALS, Feat.PUZZLES_SOLVED: 3, Feat.PERFECT_PUZZLES: 4}
MAP_GOALS: Goals = {**SUM_GOALS, Feat.SKILLS_MASTERED: 9, Feat.OPERATIONS_MASTERED: 9}


class Progress(NamedTuple):
    measure: Count | Feat
    # Never more than `need`.
    have: int
    need: int

    @property
    def earned(self) -> bool:
        return self.have == self.need


def progress_toward(player: Player, reward: Reward) -> Progress:
    measure, need = _NEEDS[reward]
    return Progress(measure, min(need, _total(player, measure)), need)


def earned(player: Player) -> list[Reward]:
    """The player's rewards: badges first, then balloons, then card backs."""
    return [reward for reward in _NEEDS if progress_toward(player, reward).earned]


def newly_earned(before: Player, after: Player) -> list[Reward]:
    had = earned(before)
    return [reward for reward in earned(after) if reward not in had]


def next_reward(player: Player, goals: Goals) -> Reward | None:
    """The reward with the least still to do, of those that this kind of play leads to."""
    if not player.preferences.does_maths:
        goals = {measure: cost for measure, cost in goals.items() if measure not in SUM_GOALS}
    to_do = {
        reward: left * goals[measure]
        for reward, (measure, need) in _NEEDS.items()
        if measure in goals and (left := need - _total(player, measure)) > 0
    }
    return min(to_do, key=to_do.__getitem__, default=None)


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
