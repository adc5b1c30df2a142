"""The puzzles on offer. Saves hold coins by number, so a puzzle of the path must never change."""

from datetime import date

from game.core.chance import stream
from game.core.fields import as_int
from game.maths.cards import ADD, MULTIPLY, SUBTRACT, Op
from game.maths.skills import Skill
from game.progress.player import Count, Player
from game.progress.review import due_skills
from game.puzzles.making import Tier, make_practice, make_reach, make_win
from game.puzzles.reach import ReachPuzzle
from game.puzzles.win import WinPuzzle

Puzzle = ReachPuzzle | WinPuzzle

TIERS = (
    Tier(20, (ADD, SUBTRACT), top_card=5, hand=3, thrown=2, max_par=2),
    Tier(50, (ADD, SUBTRACT), top_card=10, hand=4, thrown=2, max_par=3),
    Tier(100, (ADD, SUBTRACT, MULTIPLY), top_card=5, hand=4, thrown=3, max_par=3),
    Tier(100, tuple(Op), top_card=10, hand=4, thrown=3, max_par=3),
    Tier(500, tuple(Op), top_card=10, hand=5, thrown=4, max_par=4),
    Tier(1_000, tuple(Op), top_card=10, hand=5, thrown=4, max_par=4),
)
TIER_LENGTH = 12
PATH_LENGTH = len(TIERS) * TIER_LENGTH
_FIRST_DIFFICULTY, _LAST_DIFFICULTY = 11, 43
_DAILY_TIER, _DAILY_DIFFICULTY = TIERS[3], 29


def path_puzzle(number: int) -> Puzzle:
    """The path's puzzle with this number, from 1 to PATH_LENGTH. Every fourth is a WinPuzzle."""
    place = as_int(number, "a puzzle's number", 1, PATH_LENGTH) - 1
    tier, rng = TIERS[place // TIER_LENGTH], stream(number, "puzzle")
    if number % 4 == 0:
        return make_win(tier, rng)
    rise = (_LAST_DIFFICULTY - _FIRST_DIFFICULTY) * place // (PATH_LENGTH - 1)
    return make_reach(tier, _FIRST_DIFFICULTY + rise, rng)


def daily_puzzle(day: date) -> ReachPuzzle:
    return make_reach(_DAILY_TIER, _DAILY_DIFFICULTY, stream(day.toordinal(), "daily puzzle"))


def practice_puzzle(player: Player, today: date) -> ReachPuzzle | None:
    """A puzzle for the skill that has waited longest for its review, if one is due.

    Record its sums with `record_answer`, as in a game: a right one puts the next review off.
    """
    due = due_skills(player, today)
    return skill_puzzle(player, due[0]) if due else None


def skill_puzzle(player: Player, skill: Skill) -> ReachPuzzle:
    """A puzzle that practises this skill. It changes with each answer that the player gives."""
    return make_practice(skill, stream(player.count(Count.ANSWERS), "practice", player.id))
