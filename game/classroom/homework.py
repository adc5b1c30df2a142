"""A homework, and the code that holds all of it. docs/reference/formats.md gives the format."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.classroom.code import (
    HOMEWORK_FORMAT,
    CodeError,
    Deal,
    Fault,
    checked_body,
    read_code,
    with_check,
)
from game.core import base32
from game.core.chance import derive
from game.core.fields import as_text
from game.maths.cards import DIVIDE
from game.maths.topics import TABLES, TOPICS, Topic, tables_of, topic_of_tables

SUMS_STEP, USUAL_SUMS, MOST_SUMS = 5, 30, 100
SUMS = range(2 * SUMS_STEP, MOST_SUMS + 1, SUMS_STEP)
# How many values each field after the topic has.
_COUNTS, _CLASSES, _DAYS = 2**5, 2**12, 2**10
_DIGITS = 8
# Ticked tables are a bit each, under these two.
_DIVIDES, _OF_TABLES = 2**11, 2**12
_LONGEST_CODE = 24


class Homework(NamedTuple):
    topic: Topic
    sums: int
    # See `class_tag`.
    class_tag: int
    # The day on which it was set, counted round and round. It tells one week's from the next.
    stamp: int

    @staticmethod
    def set_on(day: date, tag: int, topic: Topic, sums: int = USUAL_SUMS) -> "Homework":
        return Homework(topic, sums, tag, day.toordinal() % _DAYS)

    @property
    def code(self) -> str:
        number = _topic_number(self.topic) * _COUNTS + self.sums // SUMS_STEP
        number = (number * _CLASSES + self.class_tag) * _DAYS + self.stamp
        return with_check(HOMEWORK_FORMAT + base32.write(number, _DIGITS))

    def day_near(self, day: date) -> date:
        """The day on which it was set, if that was within a year of this one."""
        ahead = (self.stamp - day.toordinal() + _DAYS // 2) % _DAYS - _DAYS // 2
        return date.fromordinal(day.toordinal() + ahead)

    def to_json(self) -> str:
        return self.code

    @staticmethod
    def from_json(value: object) -> "Homework":
        homework = read_any_code(as_text(value, "a homework's code", _LONGEST_CODE))
        if not isinstance(homework, Homework):
            raise CodeError(Fault.MISTYPED)
        return homework


def class_tag(name: str) -> int:
    """As much of a class's name as a code has room for."""
    return crc32(name.encode()) % _CLASSES


def read_any_code(text: str) -> Homework | Deal:
    """Whatever a teacher's code stands for. Raises CodeError."""
    body = checked_body(text)
    if body[0] != HOMEWORK_FORMAT:
        return read_code(text)
    number, stamp = divmod(base32.read(body[1:]), _DAYS)
    number, tag = divmod(number, _CLASSES)
    number, steps = divmod(number, _COUNTS)
    topic = _topic_numbered(number) if len(body[1:]) == _DIGITS else None
    if topic is None or steps * SUMS_STEP not in SUMS:
        raise CodeError(Fault.NEWER)
    return Homework(topic, steps * SUMS_STEP, tag, stamp)


def _topic_number(topic: Topic) -> int:
    """Not its place in `TOPICS`, which a new topic may shift. A test sees that no two are alike."""
    if topic.id in TOPICS:
        return derive(0, topic.id) % _OF_TABLES
    ticked = sum(1 << TABLES.index(table) for table in tables_of(topic))
    return _OF_TABLES | _DIVIDES * (DIVIDE in topic.operations) | ticked


@lru_cache(maxsize=64)
def _topic_numbered(number: int) -> Topic | None:
    if not number & _OF_TABLES:
        return next((topic for topic in TOPICS.values() if _topic_number(topic) == number), None)
    tables = frozenset(table for place, table in enumerate(TABLES) if number >> place & 1)
    return topic_of_tables(bool(number & _DIVIDES), tables) if tables else None
