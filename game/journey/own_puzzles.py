"""The puzzles that are made for one child, within their own topics."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import count
from random import Random

from game.core.chance import pick, shuffled, stream
from game.journey.own_topics import own_topics
from game.maths.exact import as_whole
from game.maths.skills import skill_of
from game.maths.sums import Sum
from game.maths.topics import Topic
from game.progress.player import Count, Player
from game.progress.review import due_skills
from game.puzzles.fitted import make_fitted, puzzle_sums
from game.puzzles.reach import ReachPuzzle

# A puzzle is about one of this many of the child's latest topics.
_LATEST = 3
_TRIES_AT_A_SKILL = 20


def puzzle_topics(player: Player) -> Sequence[Topic]:
    """What their puzzles are about. Fractions, decimals and negatives have no puzzle cards."""
    return [topic for topic in own_topics(player) if puzzle_sums(topic)][-_LATEST:]


def daily_puzzle(player: Player, day: date) -> ReachPuzzle:
    return _at_own_level(player, stream(day.toordinal(), "own daily puzzle"))


def own_puzzle(player: Player) -> ReachPuzzle:
    """It changes once it is solved."""
    rng = stream(player.count(Count.PRACTICE_PUZZLES), "own puzzle", player.id)
    return _at_own_level(player, rng)


def practice_puzzle(player: Player, today: date) -> ReachPuzzle | None:
    """For the skill of their own topics that has waited longest for its review, if one is due.

    Record its sums with `record_answer`, as in a game: a right one puts the next review off.
    """
    topics, rng = own_topics(player), stream(player.count(Count.ANSWERS), "practice", player.id)
    missed = [whole for miss in reversed(player.misses) if (whole := as_whole(miss.sum))]
    for skill in due_skills(player, today):
        own = (sum_ for topic in topics for sum_ in puzzle_sums(topic) if sum_.card.op is skill.op)
        firsts = [each for each in (*missed, *shuffled(own, rng)) if skill_of(each) == skill]
        if puzzle := _first_made(firsts[: len(missed) + _TRIES_AT_A_SKILL], topics, rng):
            return puzzle
    return None


def _at_own_level(player: Player, rng: Random) -> ReachPuzzle:
    sums = puzzle_sums(pick(puzzle_topics(player), rng))
    puzzle = _first_made((pick(sums, rng) for _try in count()), own_topics(player), rng)
    assert puzzle
    return puzzle


def _first_made(firsts: Iterable[Sum], topics: Sequence[Topic], rng: Random) -> ReachPuzzle | None:
    return next(filter(None, (make_fitted(first, topics, rng) for first in firsts)), None)
