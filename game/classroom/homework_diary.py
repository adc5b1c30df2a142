"""A child's homeworks as their save keeps them, each with its answers and what is under way."""

import logging
from datetime import date, timedelta
from random import Random
from typing import Annotated, Any, NamedTuple

from game.chest.choosing import need
from game.classroom.homework import MOST_SUMS, Homework
from game.classroom.results import Answered, Grade, Results
from game.core.chance import pick, shuffled
from game.core.chest import LOCKS, Chest, LockedChest
from game.core.codec import Checked, Format, Most
from game.errors import MalformedError, PushPopError
from game.maths.exact import ExactSum
from game.maths.facts import Fact, fact_of, facts_of, is_of_facts
from game.progress.exercise import Settled
from game.progress.facts import due_facts
from game.progress.player import Player

_log = logging.getLogger(__name__)
MAX_KEPT = 12
_OWED_FOR = timedelta(days=14)
# With fewer to spend in the sky, a game would seldom reach its end.
_LEAST_FOR_A_GAME = 4


class Assignment(NamedTuple):
    """One child's go at one homework: short games and chests, in turn."""

    homework: Homework
    results: Results
    # How many of the answers were given in a game, where they may have been in view.
    in_sky: Annotated[int, Most(MOST_SUMS)] = 0
    # The saved session of a game under way, or else a chest that is still to be opened.
    game: dict[str, Any] | None = None
    chest: LockedChest | None = None

    @property
    def left(self) -> int:
        return max(0, self.homework.sums - len(self.results.answers))

    @property
    def left_in_sky(self) -> int:
        """At least half of the sums are kept for the chests."""
        return max(0, min(self.left, self.homework.sums // 2 - self.in_sky))

    @property
    def has_room_for_a_game(self) -> bool:
        return self.left_in_sky >= _LEAST_FOR_A_GAME and self.left > LOCKS

    def answering(self, settled: Settled) -> "Assignment":
        sum_ = settled.exercise.sum
        assert isinstance(sum_, ExactSum)
        answers = (*self.results.answers, Answered(sum_, Grade.of(settled)))
        results = self.results._replace(answers=answers, day=settled.day)
        return self._replace(results=results, in_sky=self.in_sky + settled.exercise.is_clued)

    def at_next_chest(self, player: Player, today: date, rng: Random) -> "Assignment":
        """It asks what this homework has shown least of. Among those, what the child needs most."""
        topic, due = self.homework.topic, set(due_facts(player, today))
        facts = facts_of(topic) if is_of_facts(topic) else {}
        answers = self.results.answers
        seen = [fact_of(sum_) or sum_ for sum_, grade in answers if grade is not Grade.CLUED]

        def urgency(fact: Fact) -> tuple[object, ...]:
            return seen.count(fact), fact not in due, need(player, fact, today)

        if facts:
            sums = [pick(facts[fact], rng) for fact in sorted(shuffled(facts, rng), key=urgency)]
        else:
            sums = sorted(shuffled(topic.sums, rng), key=lambda s: seen.count(fact_of(s) or s))
        chest = Chest(0, topic, tuple(sums[: min(LOCKS, self.left)])) if self.left else None
        return self._replace(game=None, chest=chest)


def _consistent(assignment: Assignment) -> Assignment:
    homework, results, chest = assignment.homework, assignment.results, assignment.chest
    locks = chest.sums[chest.popped :] if chest else ()
    if (results.topic, results.homework) != (homework.topic, homework.code):
        raise MalformedError("the answers are to another homework")
    if len(locks) > assignment.left or not set(locks) <= set(homework.topic.sums):
        raise MalformedError("the chest is from another homework")
    return assignment


class Diary(NamedTuple):
    # The one that was last opened comes first.
    assignments: Annotated[
        tuple[Annotated[Assignment, Checked(_consistent)], ...], Most(MAX_KEPT)
    ] = ()

    def find(self, homework: Homework) -> Assignment | None:
        return next((each for each in self.assignments if each.homework == homework), None)

    def owed(self, today: date) -> Assignment | None:
        """The latest, if it is unfinished and has not been left for long."""
        latest = self.assignments[:1]
        return next((e for e in latest if e.left and today - e.results.day <= _OWED_FOR), None)

    def with_first(self, new: Assignment) -> "Diary":
        """A copy with more answers, from another window, stays. Beyond the limit the last goes."""
        old = self.find(new.homework)
        others = [each for each in self.assignments if each is not old]
        return Diary((old if old and old.left < new.left else new, *others)[:MAX_KEPT])


DIARY = Format("homework", Diary)


def read_diary(saved: object) -> Diary:
    """One that is absent, or cannot be read, is empty."""
    try:
        return DIARY.from_json(saved) if saved else Diary()
    except PushPopError as error:
        _log.warning("Cannot read the saved homework: %s", error)
        return Diary()
