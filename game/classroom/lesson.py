"""A projected game: the teacher can take any entry back, and bring the end forward."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from game.classroom.draft import Draft
from game.core.codec import Called, Checked, Mark, Most, Via, stored
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.errors import MalformedError
from game.maths.sums import Sum
from game.pushpop.rulebook import RULEBOOK, PushPopSession, Setup, capped
from game.pushpop.rules import MAX_GOAL, Rules
from game.pushpop.state import Game

MAX_SUMS = 300


def sums_played(game: Game) -> list[Sum]:
    sums, scores = [], (game.rules.start,) * len(game.scores)
    for trick in game.history:
        sums.append(Sum(scores[trick.move.target], trick.move.card))
        scores = trick.scores
    return sums


def last_round_cap(session: PushPopSession) -> int:
    """How many tricks the game has had when the cards in hand, or about to be dealt, are gone."""
    game = session.state.game
    rounds = game.round + 1 if session.needs_deal else game.round
    return rounds * game.rules.hand_size(len(game.scores))


def _playable(rules: Rules) -> Rules:
    return rules if rules.preset else Draft.of(rules).rules()


PlayableRules = Annotated[Rules, Checked(_playable)]
_Session = Annotated[PushPopSession, Via(object, partial(Session.load, RULEBOOK), Session.to_json)]


@stored()
@dataclass(frozen=True)
class Lesson:
    # As they were chosen. The session's own rules have a lower cap once the end is called.
    rules: PlayableRules
    session: Annotated[_Session, Called("sitting")]
    # The sums of the games that came before this one.
    earlier: Annotated[tuple[Annotated[Sum, Mark.ROW], ...], Most(MAX_SUMS)] = ()
    # Whether the teacher has gone straight to the sums, with the game unfinished.
    ended_early: Annotated[bool, Mark.OPTIONAL] = False

    def __post_init__(self) -> None:
        seats, people = self.session.seats, self.session.people
        if len(people) < len(seats) and (len(seats), people) != (2, (0,)):
            raise MalformedError("a lesson is between teams, or between the class and one bot")
        if capped(self.rules, 1) != capped(self.session.setup.rules, 1):
            raise MalformedError("a lesson's game has the lesson's rules, but for when it ends")
        if not all(1 <= each.score <= MAX_GOAL for each in self.earlier):
            raise MalformedError(f"a sum starts from a score of 1 to {MAX_GOAL:,}")

    @staticmethod
    def begin(rules: Rules, seats: tuple[Seat, ...], seed: int) -> "Lesson":
        return Lesson(rules, Session.begin(RULEBOOK, Setup(rules), seats, Deals(seed)))

    @property
    def game(self) -> Game:
        return self.session.state.game

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.session.is_over

    @property
    def sums(self) -> tuple[Sum, ...]:
        """Every sum that was played, in order: the latest MAX_SUMS of them."""
        return (*self.earlier, *sums_played(self.game))[-MAX_SUMS:]

    def again(self, seed: int) -> "Lesson":
        return replace(Lesson.begin(self.rules, self.session.seats, seed), earlier=self.sums)

    @property
    def can_undo(self) -> bool:
        return self.ended_early or self.session.has_begun

    def undone(self) -> "Lesson":
        """Before the teacher's last entry: a team's throw, anyone's move, or the early end."""
        if self.ended_early:
            return replace(self, ended_early=False)
        session = self.session.undo()
        is_bots_throw = session.waiting[0] not in session.people and not session.state.game.moves
        return replace(self, session=session.undo() if is_bots_throw else session)

    @property
    def is_cut_short(self) -> bool:
        return self.game.rules != self.rules

    def with_last_round(self) -> "Lesson":
        return self._capped(last_round_cap(self.session))

    def with_last_trick(self) -> "Lesson":
        return self._capped(self.game.trick + 1)

    def ended_now(self) -> "Lesson":
        return replace(self, ended_early=True)

    def with_full_length(self) -> "Lesson":
        return self._playing_by(self.rules)

    def _capped(self, cap: int) -> "Lesson":
        if self.rules.cap is not None and self.rules.cap <= cap:
            return self.with_full_length()
        return self._playing_by(capped(self.rules, cap))

    def _playing_by(self, rules: Rules) -> "Lesson":
        setup = self.session.setup._replace(rules=rules)
        return replace(self, session=self.session.with_setup(setup))
