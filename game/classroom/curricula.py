"""Which topics each school year teaches. docs/reference/classroom.md gives the standards."""

from enum import Enum
from typing import NamedTuple

from game.maths.topics import Topic, topic_named


class Curriculum(Enum):
    ENGLAND = "england"
    COMMON_CORE = "common-core"
    MERDEKA = "merdeka"


class Year(NamedTuple):
    # As that curriculum writes it: a year, a grade or a phase.
    name: str
    topics: tuple[Topic, ...]


def _year(name: str, ids: str) -> Year:
    return Year(name, tuple(map(topic_named, ids.split())))


_TO_10, _TO_20 = "add-10 subtract-10 mixed-10", "add-20 subtract-20 mixed-20"
_TO_100 = "tens-100 ones-100 add-100 subtract-100"
_LOW_TABLES, _HIGH_TABLES = "2-3-4-5", "6-7-8-9"
_TABLES = f"times-{_LOW_TABLES} times-{_HIGH_TABLES}"

YEARS = {
    Curriculum.ENGLAND: (
        _year("1", f"{_TO_10} {_TO_20}"),
        _year("2", f"{_TO_100} times-2-5-10 divide-2-5-10"),
        _year("3", "times-3-4-8 divide-3-4-8 mixed-1000 times-big unit-fractions"),
        _year("4", "times-all divide-all fractions"),
        _year("5", "powers-of-10 tenths"),
        _year("6", "negatives percent"),
    ),
    Curriculum.COMMON_CORE: (
        _year("K", _TO_10),
        _year("1", _TO_20),
        _year("2", _TO_100),
        _year("3", f"{_TABLES} divide-{_LOW_TABLES} divide-{_HIGH_TABLES} mixed-1000"),
        _year("4", "times-big"),
        _year("5", "unit-fractions fractions tenths powers-of-10"),
        _year("6", "percent"),
        _year("7", "negatives"),
    ),
    Curriculum.MERDEKA: (
        _year("A", f"{_TO_10} {_TO_20}"),
        _year("B", f"add-100 subtract-100 mixed-1000 {_TABLES} divide-2-3-4-5-6-7-8-9"),
        _year("C", "times-big unit-fractions fractions"),
    ),
}


def year_of(curriculum: Curriculum, topic: Topic) -> Year | None:
    return next((year for year in YEARS[curriculum] if topic in year.topics), None)
