"""PushPop as sessions and rooms play it: one seat's decision at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from types import MappingProxyType
from typing import Any, NamedTuple

from game.core.codec import Seed, decode
from game.core.rulebook import (
    Deals,
    Decision,
    Event,
    OutOfTurnError,
    RoomOptions,
    Secret,
    require,
)
from game.core.session import Seat, Seats, Session
from game.core.tricks import TrickRulebook
from game.core.work import OpenSum, Work
from game.errors import IllegalError
from game.maths.attempt import Attempt
from game.maths.cards import ADD, Card, Hand, parse_card
from game.pushpop import play
from game.pushpop.events import Capped, Choose, Dealt, Moved, Throw, Thrown
from game.pushpop.rules import MAX_SEATS, MIN_SEATS, Rules
from game.pushpop.state import Game, Phase, Throws

HIDDEN = Card(0, ADD)


class Setup(NamedTuple):
    rules: Rules
    # A side for each seat. With None, everyone plays alone.
    teams: tuple[int, ...] | None = None


class State(NamedTuple):
    game: Game
    # The cards that lie face down in this trick, by seat.
    down: Mapping[int, Card] = MappingProxyType({})


PushPopSession = Session[Setup, State]


def _from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    """That had one count of coins, which is kept where there was only one person to earn them."""
    setup, seats, seed = decode(Setup, old, strict=False), old["seats"], old["seed"]
    session = Session.begin(RULEBOOK, setup, decode(Seats, seats), Deals(decode(Seed, seed)))
    session, work = session.play(old["choices"]), Work()
    people, now = session.people, len(session.events)
    for seat in people:
        work = work.booking(seat, now - 1, old["stars"] if len(people) == 1 else 0)
    if old.get("chosen") is not None:
        attempt, [mover] = decode(Attempt, _attempt(old)), session.waiting
        worker, choice = (mover, old["chosen"]) if mover in people else (people[0], None)
        work = work._replace(sum=OpenSum(worker, now, attempt, choice))
    return replace(session, work=work).to_json()


def _attempt(old: dict[str, Any]) -> dict[str, Any]:
    wrong = [{"result": result, "remainder": left} for result, left in old["wrong"]]
    return {"wrong": wrong, "helped": old.get("helped") is True}


class PushPop(TrickRulebook[Setup, State, Game]):
    name, setup_type, migrations = "pushpop", Setup, (_from_version_1,)
    seats, has_teams, usual_bot = range(MIN_SEATS, MAX_SEATS + 1), True, "level2"
    hidden = HIDDEN

    def start(self, setup: Setup, seats: int) -> State:
        return State(play.new_game(setup.rules, seats, setup.teams))

    def needs_deal(self, state: State) -> bool:
        return state.game.phase is Phase.DEAL

    def deal(self, state: State, deals: Deals) -> tuple[State, Sequence[Event]]:
        if state.game.round < len(deals.prepared):
            hands = [list(map(parse_card, hand)) for hand in deals.prepared[state.game.round]]
            game = play.deal(state.game, hands)
        else:
            game = play.deal_seeded(state.game, deals.seed)
        return State(game), [Secret(Dealt(), dict(enumerate(map(Dealt, game.hands))))]

    def deciders(self, game: Game) -> list[int]:
        if game.phase is Phase.THROW:
            return [seat for seat in game.seats if seat not in game.out]
        return [] if game.mover is None else [game.mover]

    def options(self, view: Game, seat: int) -> Sequence[Decision]:
        if view.phase is Phase.MOVE:
            return [Choose(move.card, move.target) for move in view.moves]
        return [Throw(card) for card in view.hands[seat]]

    def apply(self, state: State, seat: int, decision: Decision) -> tuple[State, Sequence[Event]]:
        game = state.game
        match decision, game.phase:
            case Choose(card, target), Phase.MOVE:
                moved = play.move(game, play.find_move(game, card, target))
                return State(moved), [Moved(card, target)]
            case Throw(card), Phase.THROW:
                if card not in game.hands[seat]:
                    raise IllegalError("that card is not in your hand")
                state = State(game, {**state.down, seat: card})
                if self.waiting(state):
                    return state, []
                cards = tuple(map(state.down.get, game.seats))
                return State(play.throw(game, cards)), [Thrown(cards)]
        raise OutOfTurnError

    def room_setup(self, options: RoomOptions, teams: tuple[int, ...] | None) -> Setup:
        return Setup(options.rules, teams)

    def follow(
        self, views: tuple[Game, ...], event: Event, seat: int | None, seats: int
    ) -> tuple[Game, ...]:
        game = views[-1]
        match event:
            case Dealt(hand):
                require(len(set(hand) & set(game.rules.deck)) == len(hand), "the hand")
                return (*views, _dealt(game, hand, seat))
            case Thrown(cards) if any(cards):
                require(set(cards) <= {None, *game.rules.deck}, "the cards")
                return (*views, play.throw(_holding(game, cards), cards))
            case Moved(card, target):
                return (*views, play.move(game, play.find_move(game, card, target)))
            case Capped(cap):
                return (*views[:-1], game._replace(rules=capped(game.rules, cap)))
        raise IllegalError("this event does not belong in a game of PushPop")

    def check(self, views: tuple[Game, ...], seat: int | None, waiting: tuple[int, ...]) -> None:
        require(len(views) > 1, "the deal")
        super().check(views, seat, waiting)
        for before, after in pairwise(views):
            if after.round > before.round:
                size = after.rules.hand_size(len(after.scores))
                due = [0 if each in after.out else size for each in after.seats]
                sizes = list(map(len, after.hands))
                require(before.phase is Phase.DEAL and sizes == due, "the deal")


RULEBOOK = PushPop()


def capped(rules: Rules, cap: int) -> Rules:
    """The rules of a game that ends after this many tricks."""
    return replace(rules, cap=cap, preset=None)


def retrace(game: Game) -> tuple[PushPopSession, list[tuple[int, Decision]]]:
    """A session that is dealt this game's hands, and the decisions that were made in it."""
    hands = tuple(tuple(tuple(map(str, hand)) for hand in hands) for hands in game.deals)
    seats = (Seat(),) * len(game.scores)
    session = Session.begin(RULEBOOK, Setup(game.rules, game.teams), seats, Deals(0, hands))
    decisions: list[tuple[int, Decision]] = []
    for trick in game.history:
        decisions += throws_of(trick.throws)
        decisions.append((trick.winner, Choose(trick.move.card, trick.move.target)))
    return session, decisions


def throws_of(cards: Throws) -> Iterator[tuple[int, Decision]]:
    return ((seat, Throw(card)) for seat, card in enumerate(cards) if card)


def _dealt(game: Game, own: Hand, seat: int | None) -> Game:
    unseen = (HIDDEN,) * game.rules.hand_size(len(game.scores))
    hands = tuple(
        own if each == seat else () if each in game.out else unseen for each in game.seats
    )
    return game._replace(phase=Phase.THROW, hands=hands, thrown=(), deals=(*game.deals, hands))


def _holding(game: Game, cards: Throws) -> Game:
    """The game with a hidden card of each hand turned into the one that was thrown from it."""
    hands = tuple(
        (card, *hand[1:]) if card and HIDDEN in hand else hand
        for hand, card in zip(game.hands, cards, strict=False)
    )
    return game._replace(hands=hands)
