"""A game under way: a setup, a source of deals and a log. Saves, undo and replays are that log."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from string import ascii_letters, digits
from typing import Annotated, Any, Generic, NamedTuple, Self

from game.core.codec import Format, Mark, Most, decode, encode
from game.core.rulebook import Deals, Decision, Event, OutOfTurnError, Rulebook, Setup, State
from game.core.work import Work
from game.errors import MalformedError

# In the log, a decision is one of these: its place among the options of all who are waited for.
_PLACES = digits + ascii_letters + "!#$%&()*+,-/:;<=>?@[]^_{|}~"
_DEAL = "."


class Seat(NamedTuple):
    """A bot by its name, a saved player by their id, or with neither a guest or a team."""

    bot: Annotated[str, Most(40)] | None = None
    player: Annotated[str, Most(40)] | None = None


Seats = Annotated[tuple[Annotated[Seat, Mark.ROW], ...], Most(8)]


class _Saved(NamedTuple):
    setup: object
    seats: Seats
    deals: Deals
    log: Annotated[str, Most(100_000)] = ""
    work: Work = Work()


@dataclass(frozen=True)
class Session(Generic[Setup, State]):
    """Each method gives a new session, or raises PushPopError."""

    rulebook: Rulebook[Setup, State, Any]
    setup: Setup
    seats: tuple[Seat, ...]
    deals: Deals
    # The state and the events follow from the log.
    state: State = field(repr=False)
    events: tuple[Event, ...] = field(default=(), repr=False)
    log: str = ""
    work: Work = field(default_factory=Work)

    @classmethod
    def begin(
        cls,
        rulebook: Rulebook[Setup, State, Any],
        setup: Setup,
        seats: tuple[Seat, ...],
        deals: Deals,
    ) -> Self:
        return cls(rulebook, setup, seats, deals, rulebook.start(setup, len(seats)))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no bot fills."""
        return tuple(seat for seat, each in enumerate(self.seats) if not each.bot)

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.rulebook.waiting(self.state)

    @property
    def needs_deal(self) -> bool:
        return self.rulebook.needs_deal(self.state)

    @property
    def is_over(self) -> bool:
        return not (self.waiting or self.needs_deal)

    @property
    def is_finished(self) -> bool:
        """Whether it is over, with its result booked to everyone, and no chest left to open."""
        is_booked = all(self.work.is_booked(seat, len(self.events)) for seat in self.people)
        return self.is_over and is_booked and not self.work.chests

    @property
    def has_begun(self) -> bool:
        """Whether more has happened than the first deal."""
        has_sums = self.work.sum is not None or any(each.booked for each in self.work.earned)
        return has_sums or bool(self.log.strip(_DEAL))

    def deal(self) -> Self:
        if not self.needs_deal:
            raise OutOfTurnError
        state, events = self.rulebook.deal(self.state, self.deals)
        return replace(self, state=state, events=(*self.events, *events), log=self.log + _DEAL)

    def apply(self, seat: int, decision: Decision) -> Self:
        if seat not in self.waiting:
            raise OutOfTurnError
        state, events = self.rulebook.apply(self.state, seat, decision)
        log = self.log + _PLACES[self._options().index((seat, decision))]
        return replace(self, state=state, events=(*self.events, *events), log=log)

    def after(self, decisions: Iterable[tuple[int, Decision]] = ()) -> Self:
        """With these seats' decisions made, and every deal that falls due on the way."""
        session, to_come = self, iter(decisions)
        while True:
            if session.needs_deal:
                session = session.deal()
            elif made := next(to_come, None):
                session = session.apply(*made)
            else:
                return session

    def undo(self) -> Self:
        """Before the last decision, and with nothing earned."""
        return self._replay(self.setup, self.log.rstrip(_DEAL)[:-1])

    def before_last(self) -> Self:
        """Before the last decision or deal."""
        return self._replay(self.setup, self.log[:-1])

    def with_setup(self, setup: Setup) -> Self:
        """The same play under another setup, such as one that ends sooner."""
        return replace(self._replay(setup, self.log), work=self.work)

    def play(self, log: str) -> Self:
        """With these entries of a log added. It may leave out a deal that a decision follows."""
        session = self
        for entry in log:
            if entry == _DEAL or session.needs_deal:
                session = session.deal()
            if entry != _DEAL:
                options, place = session._options(), _PLACES.find(entry)
                if not 0 <= place < len(options):
                    raise MalformedError("the saved game does not fit its cards")
                session = session.apply(*options[place])
        return session

    def to_json(self) -> dict[str, Any]:
        setup = encode(self.setup, self.rulebook.setup_type)
        saved = _Saved(setup, self.seats, self.deals, self.log, self.work)
        return _format(self.rulebook).to_json(saved)

    @classmethod
    def load(cls, rulebook: Rulebook[Setup, State, Any], value: object) -> Self:
        """The session that `to_json` gave, in this or any earlier version."""
        saved = _format(rulebook).from_json(value)
        setup = decode(rulebook.setup_type, saved.setup, strict=False, what="the setup")
        session = cls.begin(rulebook, setup, saved.seats, saved.deals)
        if any(chest.seat not in session.people for chest in saved.work.chests):
            raise MalformedError("the saved game has a chest for a seat that nobody is in")
        return replace(session.play(saved.log), work=saved.work)

    def _replay(self, setup: Setup, log: str) -> Self:
        return self.begin(self.rulebook, setup, self.seats, self.deals).play(log)

    def _options(self) -> list[tuple[int, Decision]]:
        view, options = self.rulebook.view(self.state, None), self.rulebook.options
        return [(seat, option) for seat in self.waiting for option in options(view, seat)]


def _format(rulebook: Rulebook[Any, Any, Any]) -> Format[_Saved]:
    return Format(rulebook.name, _Saved, rulebook.migrations)
