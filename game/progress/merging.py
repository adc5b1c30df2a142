"""Two copies of one player, made into one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

from game.progress.player import (
    MAX_OPPONENTS,
    MAX_WEEKS,
    OTHER_OPPONENT,
    Count,
    Daily,
    Player,
    SkillRecord,
    Tally,
)

K = TypeVar("K")
V = TypeVar("V")
_LONGEST_LEAD = timedelta(days=366)


def merged(here: Player, incoming: Player) -> Player:
    """Merges two copies. Each total is the larger, so nothing is lost and nothing counts twice.

    Choices, care, reviews and habits come from the copy that has played more.
    """
    ahead, behind = (incoming, here) if _played(incoming) > _played(here) else (here, incoming)
    weeks = _union(ahead.weeks, behind.weeks, max)
    opponents = _union(ahead.opponents, behind.opponents, _larger_tally)
    named = [name for name in opponents if name != OTHER_OPPONENT]
    for name in named[MAX_OPPONENTS - 1 :]:
        del opponents[name]
    unseen_reviews = {k: v for k, v in behind.reviews.items() if k not in ahead.skills}
    return replace(
        ahead,
        name=here.name or incoming.name,
        taught=here.taught or incoming.taught,
        counts=_union(ahead.counts, behind.counts, max),
        skills=_union(ahead.skills, behind.skills, _fuller_skill),
        weeks=dict(sorted(weeks.items())[-MAX_WEEKS:]),
        slips=_union(ahead.slips, behind.slips, lambda a, b: a if a.times >= b.times else b),
        opponents=opponents,
        reviews={**unseen_reviews, **ahead.reviews},
        puzzles=_union(ahead.puzzles, behind.puzzles, max),
        daily=_later_daily(ahead.daily, behind.daily),
    )


def _played(player: Player) -> int:
    return sum(player.count(what) for what in (Count.ANSWERS, Count.GAMES, Count.STARS))


def _union(first: Mapping[K, V], second: Mapping[K, V], join: Callable[[V, V], V]) -> dict[K, V]:
    union = dict(first)
    for key, value in second.items():
        union[key] = join(union[key], value) if key in union else value
    return union


def _fuller_skill(first: SkillRecord, second: SkillRecord) -> SkillRecord:
    fuller = first if first.answers >= second.answers else second
    return fuller._replace(best_mastery=max(first.best_mastery, second.best_mastery))


def _later_daily(ahead: Daily | None, behind: Daily | None) -> Daily | None:
    """The later daily puzzle, unless `behind` is over a year later: then its clock was wrong."""
    if ahead is None or behind is None:
        return ahead or behind
    return ahead if behind.day - ahead.day > _LONGEST_LEAD else max(ahead, behind)


def _larger_tally(first: Tally, second: Tally) -> Tally:
    return Tally(*map(max, first, second))
