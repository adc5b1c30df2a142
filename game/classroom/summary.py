"""A homework or a lesson in totals, which is all that a class keeps of its older results."""

import re
from collections import Counter
from datetime import date
from typing import NamedTuple

from game.classroom.results import MAX_ANSWERS, Grade, Results
from game.core.codec import decode
from game.core.fields import as_int, as_text
from game.errors import MalformedError
from game.maths.topics import Topic, topic_named

_AS_TEXT = re.compile(r"([0-9a-f]{12}) (\S+) (\S+) ((?:[0-9]{1,3} ){4})([-0-9A-Z]{0,24})")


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
        found = _AS_TEXT.fullmatch(as_text(value, "a summary", 120))
        if not found:
            raise MalformedError(f"{value!r} is not a summary of results")
        grades = tuple(map(int, found[4].split()))
        as_int(sum(grades), "the answers", most=MAX_ANSWERS)
        day = decode(date, found[3], what="a summary's day")
        return Summary(found[1], topic_named(found[2]), day, grades, found[5])


def summary_of(results: Results) -> Summary:
    counts = Counter(grade for _sum, grade in results.answers)
    grades = tuple(counts[grade] for grade in Grade)
    return Summary(results.id, results.topic, results.day, grades, results.homework)
