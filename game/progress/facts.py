"""Which single facts a child knows, and when a missed one comes back.

A miss always counts. A right answer counts only if no clue was in view.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import Enum, auto

from game.maths.facts import Fact
from game.progress.fact_book import (
    DAYS_TO_KNOW,
    FACT_INTERVALS,
    MAX_FACT_MISSES,
    FactRecord,
    Lapse,
    Right,
    storable,
)
from game.progress.player import Player

QUICK_SECONDS = 6
_UNSEEN = FactRecord()


class Standing(Enum):
    UNSEEN = auto()
    # Wrong or helped, and not right since.
    MISSED = auto()
    # Right on one day.
    LEARNING = auto()
    # Right on two days since its last miss.
    KNOWN = auto()
    # On each of the latest two, in under `QUICK_SECONDS`.
    QUICK = auto()


def standing(player: Player, fact: Fact) -> Standing:
    rights, _misses, lapse = player.facts.get(fact, _UNSEEN)
    if len(rights) >= DAYS_TO_KNOW:
        return Standing.QUICK if all(right.is_quick for right in rights) else Standing.KNOWN
    if rights:
        return Standing.LEARNING
    return Standing.MISSED if lapse else Standing.UNSEEN


def last_right(player: Player, fact: Fact) -> date | None:
    """The last day on which the fact was right with no clue, unless it has been missed since."""
    rights = player.facts.get(fact, _UNSEEN).rights
    return rights[-1].day if rights else None


def times_missed(player: Player, fact: Fact) -> int:
    return player.facts.get(fact, _UNSEEN).misses


def due_facts(player: Player, today: date) -> list[Fact]:
    """The facts to ask now: the least reviewed first, then the most missed, then the overdue."""
    due = [
        (lapse.passed, -misses, -days, fact)
        for fact, (_rights, misses, lapse) in player.facts.items()
        if lapse and (days := _days_overdue(lapse, storable(today))) >= 0
    ]
    return [fact for *_order, fact in sorted(due)]


def hardest_facts(player: Player) -> list[Fact]:
    """The facts that were missed and are not known yet, the most often missed first."""
    hard = [
        (-misses, len(rights), -lapse.day.toordinal(), fact)
        for fact, (rights, misses, lapse) in player.facts.items()
        if lapse and len(rights) < DAYS_TO_KNOW
    ]
    return [fact for *_order, fact in sorted(hard)]


def record_missed_fact(player: Player, fact: Fact, day: date) -> Player:
    rights, misses, last = player.facts.get(fact, _UNSEEN)
    # Never before what it follows, whatever the clock says, or a merge would undo it.
    day = max([storable(day), *(right.day for right in rights), *([last.day] if last else [])])
    nth = min(last.nth + 1, MAX_FACT_MISSES) if last and last.day == day else 1
    return _with(player, fact, FactRecord((), min(misses + 1, MAX_FACT_MISSES), Lapse(day, nth)))


def record_right_fact(player: Player, fact: Fact, day: date, seconds: float | None) -> Player:
    """Counts a right first try that had no clue. One that was not timed is not quick."""
    rights, misses, lapse = player.facts.get(fact, _UNSEEN)
    right = Right(storable(day), seconds is not None and seconds < QUICK_SECONDS)
    if lapse and _days_overdue(lapse, right.day) >= 0:
        passed = lapse.passed + 1
        reviewed = right.day if passed < len(FACT_INTERVALS) else None
        lapse = lapse._replace(passed=passed, reviewed=reviewed)
    return _with(player, fact, FactRecord(_latest([*rights, right]), misses, lapse))


def joined_fact(first: FactRecord, second: FactRecord) -> FactRecord:
    """Two copies' records of a fact. A miss outweighs what the other copy had by that day."""
    lapse = max(filter(None, (first.lapse, second.lapse)), default=None)
    rights = [
        right
        for record in (first, second)
        for right in record.rights
        if lapse is None or right.day > lapse.day or _is_same_miss(record.lapse, lapse)
    ]
    return FactRecord(_latest(rights), max(first.misses, second.misses), lapse)


def _is_same_miss(first: Lapse | None, second: Lapse) -> bool:
    return first is not None and (first.day, first.nth) == (second.day, second.nth)


def _latest(rights: Iterable[Right]) -> tuple[Right, ...]:
    """Each day's best answer stands for it."""
    by_day = {right.day: right for right in sorted(rights)}
    return tuple(by_day.values())[-DAYS_TO_KNOW:]


def _days_overdue(lapse: Lapse, today: date) -> int:
    if lapse.passed == len(FACT_INTERVALS):
        return -1
    # A clock that was once set far ahead must not put a review off for years.
    return abs((today - (lapse.reviewed or lapse.day)).days) - FACT_INTERVALS[lapse.passed]


def _with(player: Player, fact: Fact, record: FactRecord) -> Player:
    return replace(player, facts=player.facts.with_records({fact: record}))
