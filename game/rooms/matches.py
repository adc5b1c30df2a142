"""One game in a room. It holds every card, and tells each seat only what that seat may know."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from game.core.chance import derive
from game.maths.cards import Card
from game.pushpop import play
from game.pushpop.state import Move, Phase
from game.rooms.actions import Choose, Decision, Draw, Stand, Throw
from game.rooms.news import (
    Began,
    Dealt,
    Drew,
    Event,
    Moved,
    Option,
    RummyDealt,
    Shown,
    Stood,
    Thrown,
)
from game.rooms.values import Reason, RefusedError, Stage
from game.rummy21 import play as rummy
from game.rummy21.state import Deal

_STAGES = {Phase.THROW: Stage.THROW, Phase.MOVE: Stage.MOVE, Phase.OVER: Stage.OVER}


class _Entry(NamedTuple):
    public: Event
    # What certain seats are told in its place.
    private: Mapping[int, Event]


class Match(ABC):
    def __init__(self, began: Began, seed: int) -> None:
        self.began, self.seed = began, seed
        self._log = [_Entry(began, {})]

    @property
    @abstractmethod
    def stage(self) -> Stage: ...

    @property
    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that have still to decide."""

    @property
    def moment(self) -> int:
        """With `stage`, tells each time of waiting from the one before."""
        return self.length

    @abstractmethod
    def decide(self, seat: int, decision: Decision) -> None:
        """Raises PushPopError, and then changes nothing."""

    @property
    def length(self) -> int:
        return len(self._log)

    def events(self, seat: int | None, start: int) -> tuple[Event, ...]:
        return tuple(
            public if seat is None else private.get(seat, public)
            for public, private in self._log[start:]
        )

    def face_down(self, seat: int) -> Option | None:
        return None

    def _tell(self, public: Event, private: Mapping[int, Event] | None = None) -> None:
        self._log.append(_Entry(public, private or {}))


class PushPopMatch(Match):
    def __init__(self, began: Began, seed: int) -> None:
        super().__init__(began, seed)
        self.game = play.new_game(began.setup.rules, began.setup.seats, began.teams)
        self._down: dict[int, Card] = {}
        self._deal_if_due()

    @property
    def stage(self) -> Stage:
        return _STAGES[self.game.phase]

    @property
    def waiting(self) -> tuple[int, ...]:
        game = self.game
        if game.phase is Phase.THROW:
            return tuple(seat for seat in game.seats if game.hands[seat] and seat not in self._down)
        return () if game.mover is None else (game.mover,)

    @property
    def moment(self) -> int:
        return self.game.trick

    def face_down(self, seat: int) -> Option | None:
        return Option(self._down[seat]) if seat in self._down else None

    def decide(self, seat: int, decision: Decision) -> None:
        card, target = self._checked(seat, decision)
        if target is not None:
            self._choose(play.find_move(self.game, card, target))
            return
        self._down[seat] = card
        if not self.waiting:
            cards = tuple(map(self._down.get, self.game.seats))
            self.game, self._down = play.throw(self.game, cards), {}
            self._tell(Thrown(cards))

    def _checked(self, seat: int, decision: Decision) -> Option:
        match decision, self.stage, seat in self.waiting:
            case Throw(card), Stage.THROW, True:
                if card not in self.game.hands[seat]:
                    raise RefusedError(Reason.ILLEGAL, "that card is not in your hand")
                return Option(card)
            case Choose(card, target), Stage.MOVE, True:
                if not any(move[:2] == (card, target) for move in self.game.moves):
                    raise RefusedError(Reason.ILLEGAL, "that is not one of the moves")
                return Option(card, target)
        raise out_of_turn()

    def _choose(self, move: Move) -> None:
        self._move(move)
        self._deal_if_due()

    def _move(self, move: Move) -> None:
        self.game = play.move(self.game, move)
        self._tell(Moved(move.card, move.target))

    def _deal_if_due(self) -> None:
        if self.game.phase is Phase.DEAL:
            self.game = play.deal_seeded(self.game, self.seed)
            self._tell(Dealt(), dict(enumerate(map(Dealt, self.game.hands))))


class RummyMatch(Match):
    deal: Deal

    def __init__(self, began: Began, seed: int) -> None:
        super().__init__(began, seed)
        self.deals = 0
        self._deal()
        self._show_finished()

    @property
    def stage(self) -> Stage:
        return Stage.OVER if self.deal.outcome else Stage.DRAW

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.deal.turn is None else (self.deal.turn,)

    def decide(self, seat: int, decision: Decision) -> None:
        if seat != self.deal.turn or not isinstance(decision, Draw | Stand):
            raise out_of_turn()
        self.deal = deal = rummy.act(self.deal, self._pack, isinstance(decision, Draw))
        if isinstance(decision, Draw):
            own = Drew(seat, deal.hands[seat][-1], deal.bust[seat], deal.turn)
            self._tell(Drew(seat, None, deal.bust[seat], deal.turn), {seat: own})
        else:
            self._tell(Stood(seat, deal.turn))
        self._show_finished()

    def _deal(self) -> None:
        seats = self.began.setup.seats
        self._pack = rummy.seeded_pack(derive(self.seed, "deal", self.deals))
        self.deal = deal = rummy.deal_from(self._pack, seats, self.deals % seats)
        self.deals += 1
        own = {seat: RummyDealt(deal.first, deal.hands[seat], deal.turn) for seat in deal.seats}
        self._tell(RummyDealt(deal.first, (), deal.turn), own)

    def _show_finished(self) -> None:
        while self.deal.outcome:
            self._tell(Shown(self.deal.hands, self.deal.outcome))
            if self.deals == self.began.setup.deals:
                return
            self._deal()


def out_of_turn() -> RefusedError:
    return RefusedError(Reason.OUT_OF_TURN, "the game is not waiting for that from you")
