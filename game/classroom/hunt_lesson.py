"""A class's projected Star Hunt: the game, and how far the class has worked its sums."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from game.classroom.class_journey import after_lesson, class_stop
from game.classroom.details import ClassId, Details
from game.classroom.lesson import MAX_SUMS
from game.classroom.quick_sums import QuickSum, quick_sums
from game.core.codec import Most, Via, stored
from game.core.rulebook import Deals, Decision
from game.core.session import Seat, Session
from game.errors import MalformedError
from game.journey.games import RIVAL
from game.journey.stops import Stop
from game.journey.travel import care_at
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from game.progress.journey import Journey
from game.starhunt.chance import MAX_DUE
from game.starhunt.rulebook import RULEBOOK, HuntSession, Setup
from game.starhunt.rules import MOST_CARDS, SEATS, Rules
from game.starhunt.state import Game, Phase

MAX_WANTED = 12
_MOST_SHOWN = len(SEATS) * MOST_CARDS

_Session = Annotated[HuntSession, Via(object, partial(Session.load, RULEBOOK), Session.to_json)]


@stored()
@dataclass(frozen=True)
class HuntLesson:
    session: _Session
    class_id: ClassId
    # The class's, as it was at the deal. It settles the world and the rival.
    journey: Journey
    # The first few hang as golden stars in this game, and the next in the next.
    wanted: Annotated[tuple[ExactSum, ...], Most(MAX_WANTED)] = ()
    # The sums whose results have been revealed since the last card, move or break.
    shown: Annotated[tuple[ExactSum, ...], Most(_MOST_SHOWN)] = ()
    # In a trick between teams: how many have written their card down.
    written: Annotated[int, Most(len(SEATS))] = 0
    # Whether the quick sums come before this round's first trick.
    is_at_break: bool = False
    # The sums of the games that came before this one.
    earlier: Annotated[tuple[ExactSum, ...], Most(MAX_SUMS)] = ()
    # Whether the teacher has gone straight to the sums, with the game unfinished.
    ended_early: bool = False

    def __post_init__(self) -> None:
        if self.session.people not in ((0,), (0, 1)):
            raise MalformedError("a lesson is between teams, or between the class and one bot")
        if self.session.needs_deal:
            raise MalformedError("a lesson is saved with its cards dealt")

    @staticmethod
    def begin(
        details: Details, topic: Topic, teams: int, seed: int, wanted: tuple[ExactSum, ...] = ()
    ) -> "HuntLesson":
        """With one team, the class plays the rival at its stop."""
        wanted = tuple(dict.fromkeys(wanted))[:MAX_WANTED]
        setup = Setup(Rules(topic), tuple(filter(topic.holds, wanted))[:MAX_DUE])
        seats = Seat(), RIVAL if teams == 1 else Seat()
        session = Session.begin(RULEBOOK, setup, seats, Deals(seed)).after()
        return HuntLesson(session, details.id, details.journey, wanted)

    def again(self, details: Details, seed: int) -> "HuntLesson":
        wanted = self.wanted[MAX_DUE:] + self.wanted[:MAX_DUE]
        new = HuntLesson.begin(details, self.game.rules.topic, len(self.teams), seed, wanted)
        return replace(new, earlier=self.sums)

    @property
    def game(self) -> Game:
        return self.session.state.game

    @property
    def teams(self) -> tuple[int, ...]:
        return self.session.people

    @property
    def stop(self) -> Stop:
        return class_stop(self.journey)

    @property
    def care(self) -> int:
        return care_at(self.journey, self.stop)

    @property
    def journey_after(self) -> Journey:
        """Once the game is finished. Between two teams, the class wins either way."""
        return after_lesson(self.journey, any(map(self.game.has_won, self.teams)))

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.session.is_over

    @property
    def sums(self) -> tuple[ExactSum, ...]:
        """Every sum that was played, in order: the latest MAX_SUMS of them."""
        return (*self.earlier, *(trick.sum for trick in self.game.history))[-MAX_SUMS:]

    @property
    def quick_sums(self) -> tuple[QuickSum, ...]:
        game = self.game
        return quick_sums(game.rules.topic, self.session.deals.seed, game.round, self.wanted)

    def hand_sums(self, seat: int) -> list[ExactSum]:
        assert self.game.sky
        return [ExactSum(self.game.sky.balloons[seat], card) for card in self.game.hands[seat]]

    @property
    def new_sums(self) -> list[ExactSum]:
        """Those of the moves that the class has not worked in a hand, each of them once."""
        game = self.game
        assert game.sky
        worked = {ExactSum(game.sky.balloons[seat], game.thrown[-1][seat]) for seat in self.teams}
        return [each for each in dict.fromkeys(map(game.sum_of, game.moves)) if each not in worked]

    def revealing(self, *sums: ExactSum) -> "HuntLesson":
        return replace(self, shown=tuple(dict.fromkeys((*self.shown, *sums)))[-_MOST_SHOWN:])

    def after_writing(self) -> "HuntLesson":
        return replace(self, written=self.written + 1)

    def after_break(self) -> "HuntLesson":
        return replace(self, is_at_break=False, shown=())

    def after(self, seat: int, decision: Decision) -> "HuntLesson":
        session = self.session.after([(seat, decision)])
        game = session.state.game
        if game.phase is self.game.phase:
            return replace(self, session=session)
        is_new_round = game.round > self.game.round
        return replace(self, session=session, shown=(), written=0, is_at_break=is_new_round)

    def ended_now(self) -> "HuntLesson":
        return replace(self, ended_early=True)

    @property
    def can_undo(self) -> bool:
        return self.ended_early or bool(self.shown or self.written) or self.session.has_begun

    def undone(self) -> "HuntLesson":
        """Before the teacher's last entry. What had been revealed by then is in view again."""
        if self.ended_early:
            return replace(self, ended_early=False)
        if not self.session.state.down:
            if self.written and set(self.shown[-1:]) <= set(self.hand_sums(self.written - 1)):
                return replace(self, written=self.written - 1)
            if self.shown:
                return replace(self, shown=self.shown[:-1])
            if self.game.round > 1 and not self.game.thrown and not self.is_at_break:
                back = replace(self, is_at_break=True)
                return back.revealing(*(each.sum for each in self.quick_sums))
        session = self.session.undo()
        if session.waiting[0] not in self.teams and session.state.game.phase is Phase.THROW:
            session = session.undo()
        back = replace(self, session=session, shown=(), written=0, is_at_break=False)
        if back.game.moves:
            return back.revealing(*back.new_sums)
        hands = (each for seat in self.teams for each in back.hand_sums(seat))
        return replace(back.revealing(*hands), written=len(SEATS) * (len(self.teams) > 1))
