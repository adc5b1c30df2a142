"""Two copies of one player, made into one, however often and in whatever order.

What a copy has counted beyond its `shares` is its own. It is `signed` with the name of its save
before it meets another. Then each source's larger share is kept, and the shares are added up.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from operator import attrgetter
from typing import TypeVar

from game.maths.skills import Skill
from game.maths.topics import Topic
from game.progress.facts import joined_fact
from game.progress.journey import joined_journeys
from game.progress.misses import MAX_MISSES
from game.progress.player import (
    MAX_OPPONENTS,
    MAX_THINGS,
    MAX_WEEKS,
    OTHER_OPPONENT,
    REVIEW_INTERVALS,
    Count,
    Counted,
    Daily,
    Player,
    Review,
    SkillRecord,
    SlipRecord,
    Tally,
    Week,
    row_name,
)
from game.progress.shares import (
    COMMON,
    Row,
    Share,
    credited,
    gained,
    joined,
    read_share,
    share_text,
    total,
)

K = TypeVar("K")
V = TypeVar("V")
_Practised = TypeVar("_Practised", Skill, Topic)
_LONGEST_LEAD = timedelta(days=366)
_UNSIGNED = ""


def signed(player: Player, source: str) -> Player:
    """With what this copy has counted by itself put down to `source`."""
    misses = tuple(miss if miss.source else replace(miss, source=source) for miss in player.misses)
    return replace(player, shares=_texts(_all_shares(player, source)), misses=misses)


def in_common(change: Callable[[Player], Player], player: Player) -> Player:
    """Makes a change that another copy makes too, so that it counts once when they meet."""
    after = change(player)
    gains = gained(after.rows(), [player.rows()])
    return replace(after, shares=_texts(credited(_shares(player), COMMON, gains)))


def fuller(first: Player, second: Player) -> Player:
    """For two copies that both count the same answers, as a server's do."""
    return merged(replace(first, shares={}), replace(second, shares={}))


def merged(here: Player, incoming: Player) -> Player:
    """Merges two copies. Of what neither has signed, the larger count is kept.

    Choices, care and habits come from the copy that has played more.
    """
    ahead, behind = (incoming, here) if _played(incoming) > _played(here) else (here, incoming)
    shares = _union(_all_shares(here), _all_shares(incoming), joined)

    def added_up(what: Counted) -> Row:
        name = row_name(what)
        return total(share[name] for share in shares.values() if name in share)

    puzzles = _union(here.puzzles, incoming.puzzles, max)
    counts = {what: added_up(what).at(0) for what in Count}
    counts[Count.COINS] += sum(puzzles.values())
    skills = _practised(here.skills, incoming.skills, added_up)
    weeks = sorted(here.weeks.keys() | incoming.weeks)[-MAX_WEEKS:]
    slips = _union(here.slips, incoming.slips, _later_examples)
    opponents = here.opponents.keys() | incoming.opponents
    opponents -= set(sorted(opponents - {OTHER_OPPONENT})[MAX_OPPONENTS - 1 :])
    misses = sorted({*here.misses, *incoming.misses}, key=attrgetter("order"))
    both = replace(
        ahead,
        name=here.name or incoming.name,
        taught=here.taught or incoming.taught,
        hunt_taught=here.hunt_taught or incoming.hunt_taught,
        counts={what: count for what, count in counts.items() if count},
        skills=skills,
        topics=_practised(here.topics, incoming.topics, added_up),
        weeks={monday: _week(added_up(monday)) for monday in weeks},
        slips={kind: each._replace(times=added_up(kind).at(0)) for kind, each in slips.items()},
        opponents={name: Tally(*added_up(name).counts) for name in sorted(opponents)},
        reviews=_reviews(here, incoming, skills),
        puzzles=puzzles,
        daily=_later_daily(ahead.daily, behind.daily),
        facts=here.facts.with_records(_union(here.facts, incoming.facts, joined_fact)),
        misses=tuple(misses[-MAX_MISSES:]),
        journey=joined_journeys(ahead.journey, behind.journey),
        bought=dict(sorted(_union(here.bought, incoming.bought, max).items())[:MAX_THINGS]),
    )
    kept = both.rows()
    shares.pop(_UNSIGNED, None)
    pruned = {name: {k: each[k] for k in each.keys() & kept} for name, each in shares.items()}
    return replace(both, shares=_texts(pruned))


def _shares(player: Player) -> dict[str, Share]:
    return {source: read_share(text) for source, text in player.shares.items()}


def _all_shares(player: Player, own: str = _UNSIGNED) -> dict[str, Share]:
    shares = _shares(player)
    return credited(shares, own, gained(player.rows(), shares.values()))


def _texts(shares: Mapping[str, Share]) -> dict[str, str]:
    return {source: share_text(share) for source, share in sorted(shares.items()) if share}


def _played(player: Player) -> int:
    return sum(player.count(what) for what in (Count.ANSWERS, Count.GAMES, Count.COINS))


def _union(first: Mapping[K, V], second: Mapping[K, V], join: Callable[[V, V], V]) -> dict[K, V]:
    union = dict(first)
    for key, value in second.items():
        union[key] = join(union[key], value) if key in union else value
    return union


def _practised(
    first: Mapping[_Practised, SkillRecord],
    second: Mapping[_Practised, SkillRecord],
    added_up: Callable[[Counted], Row],
) -> dict[_Practised, SkillRecord]:
    records = {}
    best = _union(first, second, lambda *both: max(both, key=attrgetter("best_mastery")))
    for what, record in best.items():
        row = added_up(what)
        records[what] = SkillRecord(*_week(row), row.recent, record.best_mastery)
    return records


def _week(row: Row) -> Week:
    return Week(row.at(0) + row.at(1), row.at(0))


def _later_examples(*both: SlipRecord) -> SlipRecord:
    return max(both, key=lambda record: (record.noted, record.examples))


def _reviews(
    here: Player, incoming: Player, skills: Mapping[Skill, SkillRecord]
) -> dict[Skill, Review]:
    """A skill's review comes from the copy whose latest answers were kept."""

    def weight(player: Player, skill: Skill) -> tuple[bool, int, int, date]:
        known, kept = player.skills.get(skill, SkillRecord()), skills.get(skill, SkillRecord())
        review = player.reviews.get(skill)
        pressing = (-review.passed, review.since) if review else (-len(REVIEW_INTERVALS), date.min)
        return known.recent == kept.recent, known.answers, *pressing

    reviews = {}
    for skill in {**here.reviews, **incoming.reviews}:
        chosen = incoming if weight(incoming, skill) > weight(here, skill) else here
        if skill in chosen.reviews:
            reviews[skill] = chosen.reviews[skill]
    return reviews


def _later_daily(ahead: Daily | None, behind: Daily | None) -> Daily | None:
    """The later daily puzzle, unless `behind` is over a year later: then its clock was wrong."""
    if ahead is None or behind is None:
        return ahead or behind
    return ahead if behind.day - ahead.day > _LONGEST_LEAD else max(ahead, behind)
