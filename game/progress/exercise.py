"""A sum as it is put to a child, and what their tries at it earn."""

from datetime import date
from math import ceil
from typing import NamedTuple

from game.maths.attempt import TRIES, Attempt
from game.maths.cards import Op
from game.maths.exact import AnySum, ExactSum
from game.maths.facts import fact_of
from game.maths.slips import Slip, diagnose
from game.maths.sums import Answer
from game.maths.topics import Topic
from game.progress.facts import record_missed_fact, record_right_fact
from game.progress.misses import Miss
from game.progress.player import Player
from game.progress.recording import (
    SPOTTING_COINS,
    Verdict,
    record_answer,
    record_miss,
    record_spotted,
    record_topic,
)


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
        return diagnose(self.sum, answer, self.operations) if self.is_typed else None

    def answered_once(self, given: Answer, day: date) -> "Settled":
        """In a class, where only the first answer counts."""
        attempt = Attempt(() if given == self.sum.answer else (given,) * TRIES)
        return Settled(self, attempt, day, tries=1)


class Settled(NamedTuple):
    """An exercise that was answered rightly, or whose tries are spent."""

    exercise: Exercise
    attempt: Attempt
    day: date
    # How long the first try took, if it was timed.
    seconds: float | None = None
    # How many tries the child was given.
    tries: int = TRIES
    # Fewer for a sum that is far too easy: see `game.hangar.earning`.
    most_coins: int = Verdict.FIRST_TRY.coins

    @property
    def is_right(self) -> bool:
        return not self.attempt.is_spent

    @property
    def is_too_easy(self) -> bool:
        return self.most_coins < Verdict.FIRST_TRY.coins

    @property
    def coins(self) -> int:
        most = min(Verdict.of(self.attempt).coins, self.most_coins)
        return most if self.exercise.is_typed else min(most, SPOTTING_COINS)

    def record(self, player: Player) -> Player:
        exercise, attempt, day = self.exercise, self.attempt, self.day
        if not exercise.is_typed:
            return record_spotted(player, self.coins) if self.is_right else player
        typed = attempt.wrong[: self.tries]
        slips = ((exercise.slip(answer), answer) for answer in typed)
        slip, given = next((pair for pair in slips if pair[0]), (None, None))
        verdict = Verdict.of(attempt)
        player = record_answer(player, exercise.sum, verdict, day, slip, given, self.coins)
        if exercise.topic:
            player = record_topic(player, exercise.topic, attempt.is_fresh)
        if not attempt.is_fresh:
            return self.record_as_missed(player)
        if (fact := fact_of(exercise.sum)) and not exercise.is_clued:
            return record_right_fact(player, fact, day, self.seconds)
        return player

    def record_as_missed(self, player: Player) -> Player:
        """Only the miss. On its own it is for a sum that earns nothing, as a hint's."""
        sum_, attempt = self.exercise.sum, self.attempt
        typed, fact = attempt.wrong[: self.tries], fact_of(sum_)
        miss = Miss(self.day, sum_, typed, attempt.helped, not attempt.is_spent)
        player = record_miss(player, miss)
        return record_missed_fact(player, fact, self.day) if fact else player
