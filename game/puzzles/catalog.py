"""The puzzles in six sizes. Saves hold coins by number, so a numbered puzzle must never change."""

from datetime import date

from game.core.chance import stream
from game.core.fields import as_int
from game.maths.cards import ADD, MULTIPLY, SUBTRACT, Op
from game.progress.player import MAX_PUZZLE_COINS, Count, Player
from game.puzzles.making import Tier, make_reach, make_win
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
    """The puzzle with this number, from 1 to PATH_LENGTH. Every fourth is a WinPuzzle."""
    place = as_int(number, "a puzzle's number", 1, PATH_LENGTH) - 1
    tier, rng = TIERS[place // TIER_LENGTH], stream(number, "puzzle")
    if number % 4 == 0:
        return make_win(tier, rng)
    return make_reach(tier, _difficulty_at(place), rng)


def number_of(puzzle: Puzzle) -> int | None:
    return next((n for n in range(1, PATH_LENGTH + 1) if path_puzzle(n) == puzzle), None)


def numbers_of(tier: int) -> range:
    return range(tier * TIER_LENGTH + 1, (tier + 1) * TIER_LENGTH + 1)


def next_number(player: Player, tier: int, after: int = 0) -> int | None:
    """The tier's first unsolved puzzle, or else the first past `after` that lacks a coin."""
    numbers, coins = numbers_of(tier), player.puzzles
    unsolved = [number for number in numbers if number not in coins]
    lacking = [n for n in numbers if n > after and coins.get(n, 0) < MAX_PUZZLE_COINS]
    return next(iter(unsolved or lacking), None)


def fresh_puzzle(player: Player, tier: int) -> ReachPuzzle:
    """One more of a tier, as hard as its last. It changes once it is solved."""
    rng = stream(player.count(Count.PRACTICE_PUZZLES), "fresh puzzle", player.id, tier)
    return make_reach(TIERS[tier], _difficulty_at(numbers_of(tier)[-1] - 1), rng)


def daily_puzzle(day: date) -> ReachPuzzle:
    """For a class. A child's own is in `game.journey.own_puzzles`."""
    return make_reach(_DAILY_TIER, _DAILY_DIFFICULTY, stream(day.toordinal(), "daily puzzle"))


def _difficulty_at(place: int) -> int:
    return _FIRST_DIFFICULTY + (_LAST_DIFFICULTY - _FIRST_DIFFICULTY) * place // (PATH_LENGTH - 1)
