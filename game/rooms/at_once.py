"""A class in which every child plays their own games, and the room adds up their answers."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date

from game.classroom.ids import derived_id
from game.classroom.results import MAX_ANSWERS, Answered, Grade, Results, unpack
from game.core.rulebook import OutOfTurnError
from game.errors import IllegalError
from game.maths.exact import ExactSum
from game.maths.facts import fact_of
from game.rooms import actions
from game.rooms.actions import Action
from game.rooms.class_room import ClassRoom
from game.rooms.listing import Relisted
from game.rooms.news import Counted, Lesson, PlayView, Stuck, Work
from game.rooms.room import Opening, Person
from game.rooms.values import Stage

# The right answers that the goal asks of each child: about ten minutes' worth.
RIGHT_EACH = 55
# A child is stuck with this many misses among their latest answers,
_MISSES, _LATEST = 3, 5
# or with no answer while the others have given this many each.
_LEFT_BEHIND = 8
_MOST_RUNS = 20


@dataclass
class _Run:
    """One child's answers on one device."""

    day: date
    answers: tuple[Answered, ...] = ()
    right: int = 0


class AtOnceRoom(ClassRoom):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self._stop = ""
        self._paused = self._ended = False
        # By pupil, and then by the run's id. The run that grew last is last.
        self._runs: dict[str, dict[str, _Run]] = {}
        self._answers = self._right = 0
        self._misses: Counter[ExactSum] = Counter()
        # By pupil: how many answers the class had given when they joined, or last gave one.
        self._last_heard: dict[str, int] = {}
        # It stands still once it has been reached.
        self._reached: int | None = None

    @property
    def is_playing(self) -> bool:
        return self.games > 0

    @property
    def _goal(self) -> int:
        return self._reached or RIGHT_EACH * max(1, len(self._children()))

    def apply(self, person: Person, action: Action, day: date) -> None:
        match action:
            case actions.Start() if not self.is_playing:
                self.games = 1
            case actions.Aim(stop) if not self._stop:
                self._stop = stop
            case actions.Pause(paused) if self.is_playing:
                self._paused = paused
            case actions.EndNow(ended) if self.is_playing:
                self._ended, self._paused = ended, False
            case actions.Report() if self.is_playing and person.pupil:
                self._count(person.pupil, action, day)
            case _:
                super().apply(person, action, day)
        self._take_stock()

    def relist(self, news: Relisted) -> None:
        super().relist(news)
        self._take_stock()

    def play_view(self, person: Person) -> PlayView | None:
        if not self.is_playing:
            return None
        lesson = Lesson(self._stop, self._paused, won=self._reached is not None)
        if person.id == self.host:
            lesson = lesson._replace(
                right=self._right,
                goal=self._goal,
                most_missed=self._most_missed(),
                stuck=tuple(self._stuck()),
            )
        elif person.pupil:
            runs = self._runs.get(person.pupil, {}).items()
            counted = tuple(Counted(name, len(run.answers)) for name, run in runs)
            lesson = lesson._replace(sheet=self._id(person.pupil), counted=counted)
        return PlayView(
            self.games, self.turn, Stage.AT_ONCE, person.seat, ended=self._ended, lesson=lesson
        )

    def audience(self, person: Person, action: Action | None) -> Collection[int]:
        # Any answer may be the one that beats the boss.
        return self.people.keys() if self._reached else super().audience(person, action)

    def _work_of(self, pupil: str) -> Work:
        work, topic = super()._work_of(pupil), self.setup.hunt.topic
        results = []
        for name, run in self._runs.get(pupil, {}).items():
            for first in range(0, len(run.answers), MAX_ANSWERS):
                answers, own = run.answers[first : first + MAX_ANSWERS], (pupil, name, first)
                results.append(Results(self._id(*own), work.player, topic, run.day, answers))
        return work._replace(results=tuple(results))

    def _count(self, pupil: str, report: actions.Report, day: date) -> None:
        """What has counted already is passed over, so a report may be sent any number of times."""
        runs = self._runs.get(pupil, {})
        run = runs.get(report.run, _Run(day))
        had, given = len(run.answers), unpack(self.setup.hunt.topic, report.answers)
        if report.first > had:
            raise OutOfTurnError
        new = given[had - report.first :]
        is_one_more = report.run not in runs and len(runs) >= _MOST_RUNS
        if is_one_more or had + len(new) > actions.MAX_REPORTED:
            raise IllegalError("a lesson holds no more of this child's answers")
        if not new:
            return
        right = min(max(report.right - run.right, 0), len(new))
        runs.pop(report.run, None)
        self._runs[pupil] = runs | {report.run: _Run(day, run.answers + new, run.right + right)}
        self._answers += len(new)
        self._right += right
        self._last_heard[pupil] = self._answers
        self._misses.update(each.sum for each in new if each.grade is Grade.MISSED)
        self.answered.add(pupil)

    def _take_stock(self) -> None:
        for child in self._children():
            self._last_heard.setdefault(child.pupil or "", self._answers)
        if self._right >= self._goal:
            self._reached = self._goal

    def _most_missed(self) -> ExactSum | None:
        """7 × 8 and 8 × 7 count together."""
        by_fact: Counter[object] = Counter()
        for sum_, misses in self._misses.items():
            by_fact[fact_of(sum_) or sum_] += misses

        def rank(sum_: ExactSum) -> tuple[int, int]:
            return by_fact[fact_of(sum_) or sum_], self._misses[sum_]

        return max(self._misses, key=rank, default=None)

    def _stuck(self) -> Iterator[Stuck]:
        children = self._children()
        for child in children:
            runs = list(self._runs.get(child.pupil or "", {}).values())
            latest = runs[-1].answers[-_LATEST:] if runs else ()
            missed = [each.sum for each in latest if each.grade is Grade.MISSED]
            since = self._answers - self._last_heard[child.pupil or ""]
            if len(missed) >= _MISSES:
                yield Stuck(child.id, missed[-1])
            elif since >= _LEFT_BEHIND * max(1, len(children) - 1):
                yield Stuck(child.id)

    def _strike_off(self, pupil: str) -> None:
        super()._strike_off(pupil)
        self._runs.pop(pupil, None)

    def _id(self, *of: str | int) -> str:
        return derived_id(self._seed, "lesson", *of)
