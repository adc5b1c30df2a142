"""A sum as it is put to a child, and what their tries at it earn."""

from datetime import date
from math import ceil
from typing import NamedTuple

from game.maths.attempt import TRIES, Attempt
from game.maths.cards import Op
from game.maths.exact import AnySum, ExactSum, as_whole
from game.maths.slips import Slip, diagnose
from game.maths.sums import Answer
from game.maths.topics import Topic
from game.progress.player import Player
from game.progress.recording import SPOTTING_STARS, Verdict, record_attempt, record_spotted


class Exercise(NamedTuple):
    sum: AnySum
    # The operations that the child has met, and that a slip may be blamed on.
    operations: tuple[Op, ...]
    # The largest result that is typed. A move that goes past it has only to be spotted.
    largest: int
    topic: Topic | None = None
    # Whether the answer may be in view, as a mark in the sky is.
    is_clued: bool = False

    @staticmethod
    def of(topic: Topic, sum_: ExactSum, is_clued: bool = False) -> "Exercise":
        return Exercise(sum_, topic.operations, ceil(max(topic.results)), topic, is_clued)

    @property
    def is_typed(self) -> bool:
        return isinstance(self.sum, ExactSum) or self.sum.is_typed(self.largest)

    def slip(self, answer: Answer) -> Slip | None:
        whole = as_whole(self.sum)
        return diagnose(whole, answer, self.operations) if whole and self.is_typed else None

    def answered_once(self, given: Answer, day: date) -> "Settled":
        """In a class, where only the first answer counts."""
        return Settled(self, Attempt(() if given == self.sum.answer else (given,) * TRIES), day)


class Settled(NamedTuple):
    """An exercise that was answered rightly, or whose tries are spent."""

    exercise: Exercise
    attempt: Attempt
    day: date

    @property
    def stars(self) -> int:
        most = Verdict.of(self.attempt).stars
        return most if self.exercise.is_typed else min(most, SPOTTING_STARS)

    def record(self, player: Player) -> Player:
        exercise = self.exercise
        if not exercise.is_typed:
            return record_spotted(player) if self.stars else player
        if (whole := as_whole(exercise.sum)) is None:
            return player
        return record_attempt(player, whole, self.attempt, self.day, exercise.operations)
