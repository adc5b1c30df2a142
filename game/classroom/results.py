"""One child's answers in one homework or one lesson, sum by sum, as their teacher gets them."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Annotated, NamedTuple

from game.core.codec import Matching, Most, decode, encode
from game.errors import MalformedError
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from game.progress.exercise import Settled
from game.progress.facts import QUICK_SECONDS
from game.progress.player import PLAYER_ID

MAX_ANSWERS = 250
# Two of these hold an answer: its sum's place among the topic's sums, and its grade.
_DIGITS = digits + ascii_uppercase + ascii_lowercase + "-_"


class Grade(IntEnum):
    """Of the first try. Receipts and saves hold these numbers."""

    # Wrong, or helped.
    MISSED = 0
    # Right, but the answer may have been in view, as a mark in the sky is.
    CLUED = 1
    RIGHT = 2
    QUICK = 3

    @staticmethod
    def of(settled: Settled) -> "Grade":
        if not settled.attempt.is_fresh:
            return Grade.MISSED
        if settled.exercise.is_clued:
            return Grade.CLUED
        is_quick = settled.seconds is not None and settled.seconds < QUICK_SECONDS
        return Grade.QUICK if is_quick else Grade.RIGHT


class Answered(NamedTuple):
    sum: ExactSum
    grade: Grade


_Id = Annotated[str, Matching(PLAYER_ID.pattern, "twelve hexadecimal digits")]
_Packed = Annotated[str, Matching("([-0-9A-Z_a-z]{2})*", "answers"), Most(2 * MAX_ANSWERS)]
_Homework = Annotated[str, Matching("[-0-9A-Z]{0,24}", "a homework's code")]
_Row = tuple[_Id, _Id, Topic, date, _Packed, _Homework]


class Results(NamedTuple):
    # It names this piece of work. Of two copies, the one with more answers is the later.
    id: str
    # The id of the player who did it.
    player: str
    topic: Topic
    # Of the last answer.
    day: date
    # In order, and all of the topic.
    answers: tuple[Answered, ...] = ()
    # The homework's code. A lesson has none.
    homework: str = ""

    def to_json(self) -> object:
        packed = pack(self.topic, self.answers)
        return encode((self.id, self.player, self.topic, self.day, packed, self.homework), _Row)

    @staticmethod
    def from_json(value: object) -> "Results":
        name, player, topic, day, packed, homework = decode(_Row, value, what="results")
        return Results(name, player, topic, day, unpack(topic, packed), homework)


def pack(topic: Topic, answers: Iterable[Answered]) -> str:
    """So the order of a topic's sums must never change."""
    values = (topic.sums.index(sum_) * len(Grade) + grade for sum_, grade in answers)
    return "".join([_DIGITS[digit] for value in values for digit in divmod(value, len(_DIGITS))])


def unpack(topic: Topic, packed: str) -> tuple[Answered, ...]:
    answers = []
    for high, low in zip(packed[::2], packed[1::2], strict=True):
        place, grade = divmod(_DIGITS.index(high) * len(_DIGITS) + _DIGITS.index(low), len(Grade))
        if place >= len(topic.sums):
            raise MalformedError(f"an answer is to a sum that {topic.id} lacks")
        answers.append(Answered(topic.sums[place], Grade(grade)))
    return tuple(answers)
