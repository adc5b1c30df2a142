"""One child's answers in one homework or one lesson, sum by sum, as their teacher gets them."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum
from functools import lru_cache
from itertools import product, starmap
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Annotated, NamedTuple

from game.classroom.ids import Id
from game.core.codec import Matching, Most, decode, encode
from game.errors import MalformedError
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from game.progress.exercise import Settled
from game.progress.facts import QUICK_SECONDS

MAX_ANSWERS = 250
# So many of the digits hold an answer: its sum's place among the topic's sums, and its grade.
PACKED_WIDTH = 2
_DIGITS = digits + ascii_uppercase + ascii_lowercase + "-_"
_TOPICS_AT_HAND = 32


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


HOMEWORK_PATTERN = "[-0-9A-Z]{0,24}"
# Empty for a lesson.
HomeworkCode = Annotated[str, Matching(HOMEWORK_PATTERN, "a homework's code")]
# What `pack` gives.
Packed = Annotated[str, Matching("([-0-9A-Z_a-z]{2})*", "answers")]
_Row = tuple[Id, Id, Topic, date, Annotated[Packed, Most(PACKED_WIDTH * MAX_ANSWERS)], HomeworkCode]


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
    return "".join(map(_pairs(topic).__getitem__, answers))


def unpack(topic: Topic, packed: str) -> tuple[Answered, ...]:
    pairs = map("".join, zip(packed[::2], packed[1::2], strict=True))
    try:
        return tuple(map(_answers(topic).__getitem__, pairs))
    except KeyError:
        raise MalformedError(f"an answer is to a sum that {topic.id} lacks") from None


@lru_cache(maxsize=_TOPICS_AT_HAND)
def _answers(topic: Topic) -> dict[str, Answered]:
    """By their two digits. A class's book holds thousands, and is read often."""
    pairs = map("".join, product(_DIGITS, repeat=PACKED_WIDTH))
    return dict(zip(pairs, starmap(Answered, product(topic.sums, Grade)), strict=False))


@lru_cache(maxsize=_TOPICS_AT_HAND)
def _pairs(topic: Topic) -> dict[Answered, str]:
    return {answered: pair for pair, answered in reversed(_answers(topic).items())}
