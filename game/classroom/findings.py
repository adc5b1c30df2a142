"""What pupils' results say: who knows which facts, and which are hardest.

An answer counts in every topic that has its fact, so the 7 times table's count in all the tables.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.classroom.results import Answered, Grade
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.work import works_of
from game.maths.exact import ExactCard, ExactSum
from game.maths.facts import Fact, fact_of, is_of_facts
from game.maths.topics import Topic

HARDEST = 5
# A card's sums differ, so the middle one of its latest few answers stands for it.
_LATEST_OF_CARD = 3


class Item(NamedTuple):
    """A column of the grid: a fact, or in a topic of bigger sums, all the sums of one card."""

    sums: tuple[ExactSum, ...]
    card: ExactCard | None = None


class Record(NamedTuple):
    """One pupil's answers to one item, from the oldest."""

    item: Item
    answers: tuple[Answered, ...] = ()

    @property
    def standing(self) -> Grade | None:
        """None if it was never asked. An answer that was in view outweighs no other."""
        grades = [grade for _sum, grade in self.answers if grade is not Grade.CLUED]
        if not grades:
            return Grade.CLUED if self.answers else None
        latest = sorted(grades[-(_LATEST_OF_CARD if self.item.card else 1) :])
        return latest[(len(latest) - 1) // 2]

    @property
    def is_known(self) -> bool:
        return self.standing in (Grade.RIGHT, Grade.QUICK)

    @property
    def misses(self) -> list[ExactSum]:
        return [sum_ for sum_, grade in self.answers if grade is Grade.MISSED]


class Hard(NamedTuple):
    """An item that has been missed. The counts are of pupils."""

    item: Item
    # The one of its sums that was missed most.
    sum: ExactSum
    still_missing: int
    ever_missed: int
    asked: int


@lru_cache(maxsize=4096)
def _same(sum_: ExactSum) -> Fact | ExactSum:
    """What 7 × 8 and 8 × 7 have in common."""
    return fact_of(sum_) or sum_


@lru_cache(maxsize=64)
def items_of(topic: Topic) -> tuple[Item, ...]:
    """Facts come table by table, and cards by operation."""
    groups: dict[object, list[ExactSum]] = {}
    if is_of_facts(topic):
        for sum_ in sorted(topic.sums, key=lambda each: (each.card.op, each.score, each.card)):
            groups.setdefault(_same(sum_), []).append(sum_)
        return tuple(Item(tuple(sums)) for sums in groups.values())
    for sum_ in sorted(topic.sums, key=lambda each: (each.card.op, each.card, each.score)):
        groups.setdefault(sum_.card, []).append(sum_)
    return tuple(Item(tuple(sums), sums[0].card) for sums in groups.values())


@lru_cache(maxsize=64)
def _columns(topic: Topic) -> dict[Fact | ExactSum, int]:
    return {_same(sum_): at for at, item in enumerate(items_of(topic)) for sum_ in item.sums}


@lru_cache(maxsize=256)
def is_within(part: Topic, whole: Topic) -> bool:
    return _columns(part).keys() <= _columns(whole).keys()


def dated_answers(pupil: Pupil, topic: Topic | None) -> Iterator[tuple[date, Answered]]:
    """A pupil's answers to a topic's sums, or to any, from the oldest."""
    columns = _columns(topic) if topic else None
    for results in sorted(pupil.results, key=lambda each: each.day):
        for answer in results.answers:
            if columns is None or _same(answer.sum) in columns:
                yield results.day, answer


def records_of(pupil: Pupil, topic: Topic) -> tuple[Record, ...]:
    """A pupil's row of the grid: one for each of the topic's items."""
    items, columns = items_of(topic), _columns(topic)
    answers: list[list[Answered]] = [[] for _item in items]
    for _day, answer in dated_answers(pupil, topic):
        answers[columns[_same(answer.sum)]].append(answer)
    return tuple(map(Record, items, map(tuple, answers)))


def hardest_in(grid: Iterable[Sequence[Record]]) -> list[Hard]:
    """The five that most pupils still miss, and then that most have ever missed."""
    hard = []
    for column in zip(*grid, strict=True):
        if misses := Counter(sum_ for record in column for sum_ in record.misses):
            item = column[0].item
            hard.append(
                Hard(
                    item,
                    # Another topic may have asked it the other way round.
                    max(item.sums, key=misses.__getitem__),
                    sum(record.standing is Grade.MISSED for record in column),
                    sum(bool(record.misses) for record in column),
                    sum(bool(record.answers) for record in column),
                )
            )
    hard.sort(key=lambda each: (-each.still_missing, -each.ever_missed, each.asked))
    return hard[:HARDEST]


def hardest_for_pupil(pupil: Pupil, topic: Topic | None = None) -> list[ExactSum]:
    """Every sum that they have missed: first those not put right since, then the most missed."""
    answers: dict[Fact | ExactSum, list[Answered]] = {}
    for _day, answer in dated_answers(pupil, topic):
        answers.setdefault(_same(answer.sum), []).append(answer)
    records = [Record(Item((each[-1].sum,)), tuple(each)) for each in answers.values()]
    missed = [record for record in records if record.misses]
    missed.sort(key=lambda each: (each.standing, -len(each.misses)))
    return [record.misses[-1] for record in missed]


def topics_with_results(pupils: Iterable[Pupil]) -> list[Topic]:
    """The latest first."""
    every = [work for pupil in pupils for work in works_of(pupil) if work.answers]
    every.sort(key=lambda each: each.day, reverse=True)
    return list(dict.fromkeys(work.topic for work in every))
