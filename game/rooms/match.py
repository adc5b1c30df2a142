"""One game in a room: a session that holds every card, and tells each seat only its own."""

from typing import Any

from game.core.rulebook import Deals, Decision, Event
from game.core.session import Seat, Session
from game.pushpop.events import Throw
from game.rooms.news import Began, Option
from game.rooms.values import Stage


class Match:
    def __init__(self, began: Began, seed: int) -> None:
        self.began, self._rulebook = began, began.setup.game.rulebook
        setup = self._rulebook.room_setup(began.setup, began.teams)
        seats = (Seat(),) * began.setup.seats
        self.session: Session[Any, Any] = Session.begin(self._rulebook, setup, seats, Deals(seed))
        # The cards that lie face down, by seat.
        self.down: dict[int, Option] = {}
        self.session = self.session.after()

    @property
    def stage(self) -> Stage:
        return Stage(self._rulebook.stage(self._rulebook.view(self.session.state, None)))

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have still to decide."""
        return self.session.waiting

    def decide(self, seat: int, decision: Decision) -> None:
        """Raises PushPopError, and then changes nothing."""
        self._apply(seat, decision)
        self.session = self.session.after()

    def events(self, seat: int | None, start: int) -> tuple[Event, ...]:
        """What this seat is told, from that place in the game's story."""
        return tuple(event.seen_by(seat) for event in self._story()[start:])

    def _story(self) -> tuple[Event, ...]:
        return (self.began, *self.session.events)

    def _apply(self, seat: int, decision: Decision) -> None:
        before, self.session = self.session, self.session.apply(seat, decision)
        if isinstance(decision, Throw) and len(self.session.events) == len(before.events):
            self.down[seat] = Option(decision.card)
        else:
            self.down = {}
