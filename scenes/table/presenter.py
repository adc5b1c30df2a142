"""What turns a game's events and questions into steps. Each game has its own, built on this."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from game.core.rulebook import Decision, View
from game.core.work import OpenSum
from game.maths.attempt import Attempt
from game.maths.topics import Topic
from game.progress.exercise import Exercise, Settled
from scenes.engine.app import App
from scenes.engine.steps import Hold, Question, Step
from scenes.table.feed import Change, Feed, LocalFeed, Update
from scenes.table.maths.answering import Reply, Request

THOUGHTS_A_FRAME = 4
_Option = TypeVar("_Option")


class Presenter(ABC, Generic[View]):
    # What the game practises.
    topic: Topic | None = None

    def __init__(self, app: App, feed: Feed[View]) -> None:
        self.app, self.feed = app, feed
        # How many answers in a row each seat has had right, and that count for the last to answer.
        self._streaks: Counter[int] = Counter()
        self.streak = 0

    @abstractmethod
    def show(self, update: Update[View]) -> Iterator[Step]:
        """The steps that show an event, with any sum that follows from it."""

    def ask(self, seat: int) -> Iterator[Step]:
        """The steps that ask a person for a decision, which they give to `feed.act`."""
        raise NotImplementedError

    def ask_bot(self, seat: int) -> Iterator[Step]:
        self.feed.act(seat, (yield from self.think(seat)))

    def wait(self) -> Iterator[Step]:
        """In a room: the steps to show until somebody elsewhere has decided."""
        raise NotImplementedError

    def is_unfinished(self, event: int) -> bool:
        """Whether, after a reload or a gap, this event has still to be shown or its sum asked."""
        return False

    def result(self, seat: int) -> Change | None:
        """What the finished game adds to the progress of a person here."""
        return None

    def study(self) -> Iterable[None]:
        """Slow work that `result` needs. It yields after each frame's worth."""
        return ()

    def book_result(self) -> Iterator[Step]:
        """The runner does this at the end. Do it sooner if only an animation is left to show."""
        feed, result = self.feed, len(self.feed.events)
        if seats := [seat for seat in feed.people if not feed.work.is_booked(seat, result)]:
            yield from (Hold(self.app) for _frame in self.study())
        for seat in seats:
            change = self.result(seat)
            feed.keep(feed.work.booking(seat, result), *[(seat, change)] if change else [])

    def think(self, seat: int) -> Generator[Step, None, Decision]:
        """A bot's decision. The screen stands still for as many frames as it needs."""
        assert isinstance(self.feed, LocalFeed)
        thoughts = self.feed.bots[seat].decide(self.feed.session.state)
        try:
            while True:
                for _ in range(THOUGHTS_A_FRAME):
                    next(thoughts)
                yield Hold(self.app)
        except StopIteration as finished:
            decision: Decision = finished.value
            return decision

    @property
    def does_maths(self) -> bool:
        """Whether the people here are asked sums."""
        return self.app.player.preferences.does_maths and self.feed.is_attended

    def chosen(self, seat: int, options: Sequence[_Option]) -> _Option | None:
        """The option that a seat had chosen before a reload, if its sum was begun."""
        begun = self.feed.work.sum_for(seat, len(self.feed.events))
        places: dict[int | None, _Option] = dict(enumerate(options))
        return places.get(begun.choice) if begun else None

    def open_sum(self, seat: int, event: int, choice: int | None = None) -> OpenSum:
        """That sum as it was left, if it was begun before a reload. Else a fresh one."""
        begun = self.feed.work.sum_for(seat, event)
        return begun if begun and begun.choice == choice else OpenSum(seat, event, choice=choice)

    def keep_sum(self, sum_: OpenSum | None) -> None:
        if sum_ != self.feed.work.sum:
            self.feed.keep(self.feed.work._replace(sum=sum_))

    def work_out(
        self,
        sum_: OpenSum,
        exercise: Exercise,
        question: Callable[[Attempt, Step | None], Question[Reply]],
        counts: bool = True,
    ) -> Generator[Step, None, Settled | None]:
        """Asks a sum until it is right or its tries are spent, and books it if it `counts`.

        `question` is also given the one before it. None: the child wants another move.
        """
        attempt, is_right, asked = sum_.attempt, False, None
        while not (is_right or attempt.is_spent):
            self.keep_sum(sum_._replace(attempt=attempt))
            asked = question(attempt, asked)
            reply = yield from asked.ask()
            if reply is Request.ANOTHER_MOVE:
                self.keep_sum(None)
                return None
            if reply is Request.HELP:
                attempt = attempt._replace(helped=True)
            elif not (is_right := reply == exercise.sum.answer):
                attempt = attempt.missed(reply)
        self.streak = self._streaks[sum_.seat] = (
            0 if attempt.wrong else self._streaks[sum_.seat] + 1
        )
        settled = Settled(exercise, attempt, self.app.today())
        work = self.feed.work._replace(sum=sum_._replace(attempt=attempt))
        if counts:
            work = work.booking(sum_.seat, sum_.event, settled.stars)
            self.feed.keep(work, (sum_.seat, settled.record))
        else:
            self.feed.keep(work.booking(sum_.seat, sum_.event))
        return settled
