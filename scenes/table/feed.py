"""Where a table's events come from: a session on this device, or a recording. Rooms have theirs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from ai.seated import SeatedBot
from game.core.rulebook import Decision, Event, Rulebook, View
from game.core.session import Session
from game.core.work import Work
from game.progress.player import Player

Change = Callable[[Player], Player]
# Each is for the player in a seat.
Changes = Sequence[tuple[int, Change]]
# Saves a session, and in the same write what it has changed for its players.
Store = Callable[[Session[Any, Any], Changes], None]


class Update(NamedTuple, Generic[View]):
    """An event, with the game as this device knew it before and knows it after."""

    number: int
    event: Event
    before: View
    after: View


class Feed(ABC, Generic[View]):
    """A game as one device follows it. The game moves at once, and the screen catches up."""

    rulebook: Rulebook[Any, Any, View]
    events: Sequence[Event]
    # The game after the last event, and the seats that it waits for.
    view: View
    waiting: tuple[int, ...]
    is_over: bool
    # Whether there is nothing more to show, though no end was heard.
    is_lost = False
    # False while a bot plays for the person here, who is then asked no sums.
    is_attended = True

    def __init__(self, people: tuple[int, ...], work: Work, bots: Mapping[int, SeatedBot]) -> None:
        # The seats that are filled at this device.
        self.people, self.bots = people, bots
        self.work = work
        # How many events the screen has shown, and whether it may pass over some to catch up.
        self.shown, self.is_behind = 0, False
        self._changes: list[tuple[int, Change]] = []
        self._is_saved = False

    @abstractmethod
    def next_update(self, is_unfinished: Callable[[int], bool]) -> Update[View] | None:
        """What to show next. In catching up, no event is passed over that `is_unfinished`."""

    @abstractmethod
    def act(self, seat: int, decision: Decision) -> None:
        """Makes the decision of a seat that is due."""

    @abstractmethod
    def _write(self, changes: Changes) -> None: ...

    @property
    def due(self) -> int | None:
        """The seat at this device that is to decide next."""
        return next((seat for seat in self.waiting if seat in (*self.people, *self.bots)), None)

    @property
    def coins(self) -> dict[int, int]:
        """What each person here has earned in this game, by seat."""
        return {seat: self.work.earned_by(seat).coins for seat in self.people}

    def watch_for_change(self) -> Callable[[], bool]:
        """Gives a test of whether the question, or the wait, that begins now has been overtaken."""
        return lambda: False

    def keep(self, work: Work, *changes: tuple[int, Change]) -> None:
        """They are saved together, before the next step is shown."""
        self.work, self._is_saved = work, False
        self._changes += changes

    def save(self) -> None:
        if not self._is_saved:
            changes, self._changes, self._is_saved = self._changes, [], True
            self._write(changes)

    def _first_unfinished(self, is_unfinished: Callable[[int], bool], otherwise: int) -> int:
        return next(filter(is_unfinished, range(self.shown, len(self.events))), otherwise)


class LocalFeed(Feed[View]):
    """A session on this device. It deals, and its bots are asked, once the screen has caught up."""

    def __init__(
        self,
        session: Session[Any, Any],
        bots: Mapping[int, SeatedBot],
        store: Store | None = None,
    ) -> None:
        """With no `store`, the game is only watched: nothing is saved, and no card is hidden."""
        super().__init__(session.people if store else (), session.work, bots)
        self.rulebook, self._store, self.events = session.rulebook, store, []
        # The last action is taken again, as its events may have been left unfinished.
        self._take(session.before_last() if session.log else session)
        self.shown, self.is_behind = len(self.events), True
        self._advance(session)
        if store and session.is_finished:
            # Only its result is left to show, and its last event leads up to that.
            self.shown, self.is_behind = len(self.events) - 1, False

    def next_update(self, is_unfinished: Callable[[int], bool]) -> Update[View] | None:
        if self.is_behind:
            self.shown = self._first_unfinished(is_unfinished, len(self.events))
            self.is_behind = False
        if self.shown == len(self.events) and self.session.needs_deal:
            self._deal()
        if self.shown == len(self.events):
            return None
        return Update(self.shown, self.events[self.shown], self._before, self.view)

    def act(self, seat: int, decision: Decision) -> None:
        self._advance(self.session.apply(seat, decision))

    def change_setup(self, setup: object) -> None:
        """For a teacher who brings the end forward."""
        self._take(self.session.with_setup(setup))
        self.save()

    def _deal(self) -> None:
        self._advance(self.session.deal())

    def _advance(self, session: Session[Any, Any]) -> None:
        self._before = self.view
        self._take(session)

    def _take(self, session: Session[Any, Any]) -> None:
        view = self.rulebook.view(session.state, self.people if self._store else None)
        self.session, self.view, self._is_saved = session, view, False
        self.waiting, self.is_over = session.waiting, session.is_over
        new = (event.seen_by(None) for event in session.events[len(self.events) :])
        self.events = [*self.events, *new]

    def _write(self, changes: Changes) -> None:
        if self._store:
            self._store(replace(self.session, work=self.work), changes)


class Recording(LocalFeed[View]):
    """A session that is played on by decisions which have been made already."""

    def __init__(
        self, session: Session[Any, Any], decisions: Iterable[tuple[int, Decision]]
    ) -> None:
        super().__init__(session, {})
        self.shown, self._to_come = len(self.events), list(decisions)[::-1]

    def next_update(self, is_unfinished: Callable[[int], bool]) -> Update[View] | None:
        while not (update := super().next_update(is_unfinished)) and self._to_come:
            self.act(*self._to_come.pop())
        self.is_over = update is None
        return update

    def _deal(self) -> None:
        if self._to_come or not self.session.log:
            super()._deal()
