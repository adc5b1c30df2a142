"""Rummy 21 for the people who play it on this device, who each total their own hand."""

from collections.abc import Generator, Iterator
from functools import partial

from game.core.work import OpenSum
from game.journey.world import World
from game.maths.attempt import Attempt
from game.maths.topics import TOPICS, Topic
from game.progress.recording import record_game
from game.rummy21.cards import worths
from game.rummy21.counting import ace_in_question, exercise_for
from game.rummy21.events import Draw, Drew, RummyDealt, Shown, Stand, Stood
from game.rummy21.match import leaders
from game.rummy21.rulebook import RULEBOOK, newest_card
from game.rummy21.state import Ending, Outcome
from game.rummy21.view import Sight
from scenes.engine.i18n import N_
from scenes.engine.steps import Step
from scenes.rummy21.aces import AceExplained, AceQuestion
from scenes.rummy21.deciding import Decide, HandOver, Note
from scenes.rummy21.endings import Announcement, Showdown, Verdict
from scenes.rummy21.presenter import RummyPresenter
from scenes.rummy21.sums import Solved, Typing
from scenes.rummy21.table import Table
from scenes.rummy21.turns import Dealing
from scenes.table.feed import Change, Feed, Update
from sprites.characters.balloons import Rider

_GOAL = N_("Get as close to 21 as you can, without going over.")
_WORTHS = N_("Jack, queen and king are worth 10. An ace is 11 or 1.")
_PACKS = N_("We play with two packs, so the same card can come twice.")
_ONE_MORE = N_("That deal left you no choice. Let’s play one more!")


class Playing(RummyPresenter):
    ace_question = AceQuestion
    topic: Topic | None = TOPICS["add-20"]

    def __init__(self, table: Table, feed: Feed[Sight]) -> None:
        super().__init__(table, feed)
        # Whose cards the screen may show.
        self._viewer = table.me

    def is_unfinished(self, event: int) -> bool:
        feed, later = self.feed, self.feed.events[event + 1 :]
        if any(isinstance(each, Drew | Stood) and each.seat in feed.people for each in later):
            return False
        match feed.events[event]:
            case RummyDealt() if not later and not self._is_begun(event):
                return True
            case RummyDealt() if self.table.me is not None:
                return self._owed(self.table.me, event + 1) == event
            case Drew(seat) if seat in feed.people:
                return self._owed(seat, event + 1) == event
            case Shown():
                return not self._is_begun(event + 1)
        return False

    def in_play(self, sight: Sight) -> Sight:
        seat, events = self._viewer, self.feed.shown + 1
        self.table.uncounted = not (seat is None or self._owed(seat, events) is None)
        return sight._replace(seat=seat).veiled()

    def show_deal(self, update: Update[Sight], is_contested: bool) -> Iterator[Step]:
        table = self.table
        table.length = max(table.length, len(table.won) + 1)
        if not self._is_begun(update.number):
            sight = self.in_play(update.after)
            yield Dealing(table, sight)
            lines = (_ONE_MORE,) if table.won else (_GOAL, _WORTHS, _PACKS)
            for line in lines if table.guided else ():
                yield Note(table, sight, line, N_("Got it"))
            if is_contested:
                yield Announcement(table, sight, Ending.NGADU)
        if table.me is not None:
            yield from self._add_up(update.after, table.me)

    def show_turn(self, update: Update[Sight], seat: int) -> Iterator[Step]:
        after, is_own = update.after, seat in self.feed.people
        if is_own:
            yield from self._take_device(after, seat)
        if not self._is_begun(update.number):
            yield self.decision(after, seat)
        if is_own and isinstance(update.event, Drew):
            yield from self._add_up(after, seat)
        yield from self.fate(after, seat)
        if is_own and self.table.me is None:
            if isinstance(update.event, Drew):
                look = N_("Have a last look."), N_("Hide my cards")
                yield Note(self.table, self.in_play(after), *look)
            self._viewer = None

    def show_ending(self, sight: Sight, outcome: Outcome) -> Iterator[Step]:
        table, sight, (ending, winners) = self.table, sight._replace(seat=self._viewer), outcome
        table.uncounted = False
        if not ending.contested:
            yield Announcement(table, sight.veiled(*winners), ending, winners)
        yield Showdown(table, sight, () if ending.contested else winners)
        if ending is Ending.ALL_BUST:
            yield Announcement(table, sight, ending)
        yield Verdict(table, sight, outcome)

    def ask(self, seat: int) -> Iterator[Step]:
        view = self.feed.view
        self.count_points(len(self.feed.events))
        yield from self._take_device(view, seat)
        yield from self._add_up(view, seat)
        may_stand = Stand() in self.feed.rulebook.options(view, seat)
        draws = yield from self.decide(self.in_play(view), may_stand)
        self.feed.act(seat, Draw() if draws else Stand())

    def decide(self, sight: Sight, may_stand: bool) -> Generator[Step, None, bool]:
        return Decide(self.table, sight, may_stand).ask()

    def book_result(self) -> Iterator[Step]:
        self.count_points(len(self.feed.events))
        return super().book_result()

    @property
    def ends_with_chest(self) -> bool:
        return super().ends_with_chest and not self.table.guided

    def finder(self, seat: int) -> tuple[Rider, World]:
        return self.table.rider(seat), World.BALI

    def result(self, seat: int) -> Change | None:
        won = seat in leaders(self.table.won)
        return None if self.table.guided else partial(record_game, opponent=RULEBOOK.name, won=won)

    def total_up(self, sight: Sight, sum_: OpenSum) -> Iterator[Step]:
        table, hand = self.table, sight.known(sum_.seat)
        settled = yield from self.work_out(sum_, exercise_for(hand), partial(Typing, table, sight))
        assert settled
        table.uncounted = False
        yield Solved(table, sight, settled.attempt, settled.coins, self.streak)

    def _add_up(self, sight: Sight, seat: int) -> Iterator[Step]:
        """A wrong worth for an ace is explained, and the addition then counts as made with help."""
        if (event := self._owed(seat, self.feed.shown + 1)) is None:
            return
        table, sight, hand = self.table, self.undecided(sight, seat), sight.known(seat)
        self.keep_sum(sum_ := self.open_sum(seat, event))
        if (ace := ace_in_question(hand)) is not None and not sum_.is_set_up:
            is_right = (yield from self.ace_question(table, sight, ace).ask()) == worths(hand)[ace]
            sum_ = sum_._replace(attempt=Attempt(helped=not is_right), is_set_up=True)
            self.keep_sum(sum_)
            if not is_right:
                yield AceExplained(table, sight, ace)
        yield from self.total_up(sight, sum_)

    def _owed(self, seat: int, events: int) -> int | None:
        """The event whose card this seat has yet to add, if it is among the first so many."""
        event = newest_card(self.feed.events[:events], seat)
        card = self.feed.events[event]
        is_won_as_dealt = isinstance(card, RummyDealt) and card.turn is None
        is_settled = is_won_as_dealt or self.feed.work.is_booked(seat, event)
        return event if self.does_maths and not is_settled else None

    def _is_begun(self, event: int) -> bool:
        """Whether somebody had come to this event's sum before a reload."""
        work = self.feed.work
        return any(
            work.sum_for(seat, event) or work.is_booked(seat, event) for seat in self.feed.people
        )

    def _take_device(self, sight: Sight, seat: int) -> Iterator[Step]:
        if self._viewer != seat:
            yield HandOver(self.table, self.undecided(sight, seat), seat)
            self._viewer = seat
