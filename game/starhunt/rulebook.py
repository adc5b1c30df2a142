"""Star Hunt as sessions and rooms play it: one seat's decision at a time."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple

from game.core.codec import Most
from game.core.rulebook import (
    Deals,
    Decision,
    Event,
    OutOfTurnError,
    RoomOptions,
    Secret,
    require,
)
from game.core.session import Seat, Session
from game.core.tricks import TrickRulebook
from game.errors import IllegalError
from game.maths.exact import CardKind, ExactCard, ExactSum, parse_exact_card
from game.starhunt import chance, play
from game.starhunt.events import Choose, Dealt, Hung, Moved, Throw, Thrown
from game.starhunt.rules import SEATS, Rules, check_seats, hand_size
from game.starhunt.state import Game, Phase, Sky

HIDDEN = ExactCard(-1, CardKind.ADD)


class Setup(NamedTuple):
    rules: Rules
    # The facts that the sky brings back.
    due: Annotated[tuple[ExactSum, ...], Most(chance.MAX_DUE)] = ()
    # For a lesson or a replay. The seed takes over where they end.
    skies: tuple[Sky, ...] = ()


class State(NamedTuple):
    game: Game
    setup: Setup
    # The card that lies face down in this trick, by seat.
    down: Mapping[int, ExactCard] = MappingProxyType({})


HuntSession = Session[Setup, State]


class StarHunt(TrickRulebook[Setup, State, Game]):
    name, setup_type = "starhunt", Setup
    seats, has_teams, usual_bot = range(2, 3), False, "calculator"
    hidden = HIDDEN

    def start(self, setup: Setup, seats: int) -> State:
        check_seats(seats)
        return State(play.new_game(setup.rules), setup)

    def needs_deal(self, state: State) -> bool:
        return state.game.phase in (Phase.DEAL, Phase.SKY)

    def deal(self, state: State, deals: Deals) -> tuple[State, Sequence[Event]]:
        game, (rules, due, skies) = state.game, state.setup
        sky = skies[game.trick] if game.trick < len(skies) else None
        if game.phase is Phase.SKY:
            game = play.hang(game, sky) if sky else chance.hang(game, deals.seed, due)
            assert game.sky
            return State(game, state.setup), [Hung(game.sky)]
        if game.round < len(deals.prepared):
            hands = [tuple(map(parse_exact_card, hand)) for hand in deals.prepared[game.round]]
            game = play.deal(game, play.set_holding(rules, hands, sky), hands)
        else:
            game = chance.deal(game, deals.seed, due)
        place = rules.sets.index(game.sums)
        told = {seat: Dealt(place, hand) for seat, hand in enumerate(game.hands)}
        return State(game, state.setup), [Secret(Dealt(place), told)]

    def deciders(self, game: Game) -> Sequence[int]:
        if game.phase is Phase.THROW:
            return SEATS
        return [game.trick_winner] if game.phase is Phase.MOVE else []

    def options(self, view: Game, seat: int) -> Sequence[Decision]:
        if view.phase is Phase.MOVE:
            return [Choose(move.card, move.target) for move in view.moves]
        return [Throw(card) for card in view.hands[seat]]

    def apply(self, state: State, seat: int, decision: Decision) -> tuple[State, Sequence[Event]]:
        game = state.game
        match decision, game.phase:
            case Choose(card, target), Phase.MOVE:
                moved = play.move(game, play.find_move(game, card, target))
                return State(moved, state.setup), [Moved(card, target)]
            case Throw(card), Phase.THROW:
                if card not in game.hands[seat]:
                    raise IllegalError("that card is not in your hand")
                state = state._replace(down={**state.down, seat: card})
                if self.waiting(state):
                    return state, []
                cards = state.down[0], state.down[1]
                return State(play.throw(game, cards), state.setup), [Thrown(cards)]
        raise OutOfTurnError

    def room_setup(self, options: RoomOptions, teams: tuple[int, ...] | None) -> Setup:
        return Setup(options.hunt)

    def follow(
        self, views: tuple[Game, ...], event: Event, seat: int | None, seats: int
    ) -> tuple[Game, ...]:
        game = views[-1]
        match event:
            case Dealt(place, own) if place < len(game.rules.sets):
                sums = game.rules.sets[place]
                unseen = (HIDDEN,) * hand_size(sums)
                require(seat is None or len(set(own) & set(sums.deck)) == len(own), "the hand")
                require(seat is None or len(own) == len(unseen), "the hand")
                hands = tuple(own if each == seat else unseen for each in SEATS)
                return (*views, play.dealt(game, sums, hands))
            case Hung(sky):
                return (*views, play.hang(game, sky))
            case Thrown(cards):
                require(len(set(cards) & set(game.sums.deck)) == len(cards), "the cards")
                hands = tuple(
                    (card, *hand[1:]) if HIDDEN in hand else hand
                    for hand, card in zip(game.hands, cards, strict=True)
                )
                return (*views, play.throw(game._replace(hands=hands), cards))
            case Moved(card, target):
                return (*views, play.move(game, play.find_move(game, card, target)))
        raise IllegalError("this event does not belong in a game of Star Hunt")

    def check(self, views: tuple[Game, ...], seat: int | None, waiting: tuple[int, ...]) -> None:
        require(views[-1].phase not in (Phase.DEAL, Phase.SKY), "the deal")
        super().check(views, seat, waiting)


RULEBOOK = StarHunt()


def retrace(game: Game) -> tuple[HuntSession, list[tuple[int, Decision]]]:
    """A session with this game's hands and skies, and the decisions that were made in it."""
    hands = tuple(tuple(tuple(map(str, hand)) for hand in hands) for hands in game.deals)
    setup = Setup(game.rules, skies=tuple(trick.sky for trick in game.history))
    decisions: list[tuple[int, Decision]] = []
    for trick in game.history:
        decisions += enumerate(map(Throw, trick.throws))
        decisions.append((trick.winner, Choose(trick.move.card, trick.move.target)))
    return Session.begin(RULEBOOK, setup, (Seat(), Seat()), Deals(0, hands)), decisions
