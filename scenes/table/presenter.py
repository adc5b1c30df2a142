"""What turns a game's events and questions into steps. Each game has its own, built on this."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from game.chest.choosing import chest_sums
from game.core.chance import stream
from game.core.chest import Chest
from game.core.rulebook import Decision, View
from game.core.work import OpenSum
from game.hangar.earning import priced
from game.journey.world import World
from game.maths.attempt import Attempt
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from game.progress.exercise import Exercise, Settled
from game.progress.player import Count, Player
from scenes.engine.app import App
from scenes.engine.steps import Hold, Step
from scenes.table.characters import own_rider
from scenes.table.feed import Change, Feed, LocalFeed, Update
from scenes.table.trying import Asking, try_sum
from sprites.characters.balloons import Rider
from sprites.engine.ui import Rehearsal

THOUGHTS_A_FRAME = 4
_Option = TypeVar("_Option")
_GUEST = Player("0" * 12)


class Presenter(ABC, Generic[View]):
    # What the game practises. With one, it ends with a chest.
    topic: Topic | None = None
    # For sums that the child did not choose, and that are never too easy to earn coins.
    pays_in_full = False
    # Whether the chest leaves out due facts that the journey has not taught yet.
    keeps_to_own_topics = False
    # Whether it leaves out all that are not of the game's topic.
    keeps_to_topic = False
    # A sum that the game was offered by. The chest asks it if the game has not.
    promised: ExactSum | None = None
    # Whether sums are asked even with "I do the maths" off.
    always_asks = False
    # Of the screen that follows the chest.
    rehearse_result: Rehearsal | None = None

    def __init__(self, app: App, feed: Feed[View]) -> None:
        self.app, self.feed = app, feed
        # How many answers in a row each seat has had right, and that count for the last to answer.
        self._streaks: Counter[int] = Counter()
        self.streak = 0
        # The seat and the event of a sum that the child has had longer to think about.
        self._seen_before = feed.work.sum and (feed.work.sum.seat, feed.work.sum.event)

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

    def note_answer(self, settled: Settled) -> None:
        """Told of each sum that counts, in the game or its chest, before it is saved."""

    def sums_played(self) -> Iterable[ExactSum]:
        """Those of the game so far, with every repeat, so that the chest can ask others."""
        return ()

    def study(self) -> Iterable[None]:
        """Slow work that `result` needs. It yields after each frame's worth."""
        return ()

    def book_result(self) -> Iterator[Step]:
        """The runner does this at the end. Do it sooner if only an animation is left to show."""
        feed, result = self.feed, len(self.feed.events)
        if seats := [seat for seat in feed.people if not feed.work.is_booked(seat, result)]:
            yield from (Hold(self.app) for _frame in self.study())
            # The chests are chosen from all that the players have answered.
            feed.save()
        for seat in seats:
            change, work = self.result(seat), feed.work.booking(seat, result)
            if self.topic and self.ends_with_chest:
                work = work._replace(chests=(*work.chests, self._chest_for(seat, self.topic)))
            feed.keep(work, *[(seat, change)] if change else [])

    @property
    def ends_with_chest(self) -> bool:
        return self.topic is not None and self.does_maths

    def finder(self, seat: int) -> tuple[Rider, World]:
        """Who opens this seat's chest, and where."""
        return own_rider(self.app.player), World.MEADOW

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
        is_wanted = self.always_asks or self.app.player.preferences.does_maths
        return is_wanted and self.feed.is_attended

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
        self, sum_: OpenSum, exercise: Exercise, question: Asking, counts: bool = True
    ) -> Generator[Step, None, Settled | None]:
        """Asks a sum until it is right or its tries are spent, and books it if it `counts`.

        None: the child wants another move.
        """

        def keep(attempt: Attempt) -> None:
            self.keep_sum(sum_._replace(attempt=attempt))

        is_timed = (sum_.seat, sum_.event) != self._seen_before
        settled = yield from try_sum(exercise, sum_.attempt, question, keep, is_timed)
        if settled is None:
            self._seen_before = sum_.seat, sum_.event
            self.keep_sum(None)
            return None
        settled = self.price(sum_.seat, settled, in_chest=False)
        attempt = settled.attempt
        self.streak = self._streaks[sum_.seat] = (
            0 if attempt.wrong else self._streaks[sum_.seat] + 1
        )
        work = self.feed.work._replace(sum=sum_._replace(attempt=attempt))
        if not attempt.is_fresh:
            work = work.missing(sum_.seat)
        if self.topic and exercise.is_typed and not attempt.is_fresh:
            work = work.bringing_back(sum_.seat, exercise.sum)
        if counts:
            work = work.booking(sum_.seat, sum_.event, settled.coins)
            self.feed.keep(work, (sum_.seat, settled.record))
            self.note_answer(settled)
        else:
            self.feed.keep(work.booking(sum_.seat, sum_.event))
        return settled

    def price(self, seat: int, settled: Settled, in_chest: bool = True) -> Settled:
        if self.pays_in_full:
            return settled
        return priced(settled, self._player_in(seat), self.topic, in_chest)

    def _chest_for(self, seat: int, topic: Topic) -> Chest:
        player, today = self._player_in(seat), self.app.today()
        # Not the app's own chance, which a reload would change.
        rng = stream(player.count(Count.ANSWERS), "chest", today, seat, len(self.feed.events))
        missed = self.feed.work.earned_by(seat).returning
        sums = chest_sums(
            player,
            topic,
            missed,
            today,
            rng,
            self.keeps_to_own_topics,
            self.keeps_to_topic,
            asked=self.sums_played(),
            promised=self.promised,
        )
        return Chest(seat, topic, sums)

    def _player_in(self, seat: int) -> Player:
        """A guest is a child of whom nothing is known."""
        own, feed = self.app.player, self.feed
        wanted = feed.session.seats[seat].player if isinstance(feed, LocalFeed) else own.id
        if wanted == own.id:
            return own
        return next((each for each in self.app.saves.players() if each.id == wanted), _GUEST)
