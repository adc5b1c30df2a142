"""Change over the weeks: first tries at a topic, and each pupil's first week against their last."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from math import comb
from typing import NamedTuple

from game.classroom.findings import dated_answers, is_within
from game.classroom.results import Grade
from game.classroom.roster.pupils import Pupil
from game.classroom.summary import Summary
from game.maths.topics import Topic

# A week of fewer answers is shown, but never compared.
ENOUGH_ANSWERS = 10
_CHANCE = 0.05


class Score(NamedTuple):
    answers: int = 0
    # At the first try. The quick ones are among them.
    right: int = 0
    quick: int = 0

    @property
    def share(self) -> float:
        return self.right / self.answers if self.answers else 0

    @property
    def is_enough(self) -> bool:
        return self.answers >= ENOUGH_ANSWERS


# By their Mondays, from the oldest.
Weeks = Mapping[date, Score]


class Change(NamedTuple):
    """Of the pupils who have two weeks to compare. Each counts equally in the shares."""

    pupils: int
    before: float
    after: float
    rose: int
    fell: int

    @property
    def may_be_chance(self) -> bool:
        """By a two-sided sign test: might tossed coins well split as unevenly?"""
        moved = self.rose + self.fell
        as_uneven = sum(comb(moved, count) for count in range(min(self.rose, self.fell) + 1))
        return 2 * as_uneven / (1 << moved) >= _CHANCE


def score_of(grades: Iterable[Grade]) -> Score:
    given = list(grades)
    return Score(len(given), len(given) - given.count(Grade.MISSED), given.count(Grade.QUICK))


def grades_in(work: Summary) -> list[Grade]:
    return [grade for grade, count in zip(Grade, work.grades, strict=True) for _ in range(count)]


def weeks_of(pupil: Pupil, topic: Topic) -> Weeks:
    """Work of which only totals are left counts if all of its topic lies within this one."""
    older = (work for work in pupil.earlier if is_within(work.topic, topic))
    dated = [(work.day, grade) for work in older for grade in grades_in(work)]
    dated += ((day, answer.grade) for day, answer in dated_answers(pupil, topic))
    grades: dict[date, list[Grade]] = {}
    for day, grade in sorted(dated):
        grades.setdefault(day - timedelta(day.weekday()), []).append(grade)
    return {monday: score_of(each) for monday, each in grades.items()}


def pooled(everyones: Iterable[Weeks]) -> Weeks:
    scores: dict[date, list[Score]] = {}
    for weeks in everyones:
        for monday, score in weeks.items():
            scores.setdefault(monday, []).append(score)
    return {day: Score(*map(sum, zip(*scores[day], strict=True))) for day in sorted(scores)}


def first_and_last(weeks: Weeks) -> tuple[Score, Score] | None:
    """Of the weeks with enough answers, if there are two."""
    full = [score for score in weeks.values() if score.is_enough]
    return (full[0], full[-1]) if len(full) > 1 else None


def points_gained(weeks: Weeks) -> int | None:
    """In percentage points, from a pupil's first week to their last."""
    ends = first_and_last(weeks)
    return round(ends[1].share * 100) - round(ends[0].share * 100) if ends else None


def change_of(everyones: Iterable[Weeks]) -> Change | None:
    """Pupils are compared with themselves, so who happened to be away does not move it."""
    pairs = [(one.share, two.share) for one, two in filter(None, map(first_and_last, everyones))]
    if not pairs:
        return None
    before, after = (sum(shares) / len(pairs) for shares in zip(*pairs, strict=True))
    rose, fell = sum(two > one for one, two in pairs), sum(two < one for one, two in pairs)
    return Change(len(pairs), before, after, rose, fell)
