"""A homework or a lesson in totals, which is all that a class keeps of its older results."""

import re
from collections import Counter
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.classroom.ids import ID_PATTERN
from game.classroom.results import HOMEWORK_PATTERN, MAX_ANSWERS, Grade, Results
from game.core.codec import decode
from game.core.fields import as_int
from game.errors import MalformedError
from game.maths.topics import Topic, topic_named

_TOPIC_DAY_AND_GRADES = r"(\S{1,40}) (\S{10}) ((?:[0-9]{1,3} ){4})"
_AS_TEXT = re.compile(f"({ID_PATTERN}) {_TOPIC_DAY_AND_GRADES}({HOMEWORK_PATTERN})")


class Summary(NamedTuple):
    # These three, and the homework, are those of the Results.
    id: str
    topic: Topic
    day: date
    # How many answers had each Grade, by its number.
    grades: tuple[int, ...]
    homework: str = ""

    @property
    def answers(self) -> int:
        return sum(self.grades)

    def to_json(self) -> str:
        grades = " ".join(map(str, self.grades))
        return f"{self.id} {self.topic.id} {self.day} {grades} {self.homework}"

    @staticmethod
    def from_json(value: object) -> "Summary":
        found = _AS_TEXT.fullmatch(value) if isinstance(value, str) else None
        if not found:
            raise MalformedError(f"{value!r:.60} is not a summary of results")
        grades = tuple(map(int, found[4].split()))
        as_int(sum(grades), "the answers", most=MAX_ANSWERS)
        return Summary(found[1], *_topic_and_day(found[2], found[3]), grades, found[5])


@lru_cache(maxsize=256)
def _topic_and_day(topic: str, day: str) -> tuple[Topic, date]:
    """The pupils of a class share these."""
    return topic_named(topic), decode(date, day, what="a summary's day")


def summary_of(results: Results) -> Summary:
    counts = Counter(grade for _sum, grade in results.answers)
    grades = tuple(counts[grade] for grade in Grade)
    return Summary(results.id, results.topic, results.day, grades, results.homework)
