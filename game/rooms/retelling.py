"""A client's copy of a game, moment by moment, from the events that it is sent."""

from dataclasses import replace
from typing import TypeVar

from game.errors import IllegalError
from game.maths.cards import ADD, Card, Hand
from game.pushpop import play
from game.pushpop.state import Game, Phase
from game.rooms.news import (
    Began,
    Capped,
    Dealt,
    Drew,
    Event,
    Moved,
    RummyDealt,
    Shown,
    Stood,
    Thrown,
)
from game.rummy21.view import Sight

T = TypeVar("T")
# Stands for each card that this client may not see.
HIDDEN = Card(0, ADD)


def retold(moments: tuple[Game, ...], event: Event, seat: int | None) -> tuple[Game, ...]:
    """One moment more for each deal, each reveal and each move. Raises PushPopError."""
    if isinstance(event, Began):
        return (play.new_game(event.setup.rules, event.setup.seats, event.teams),)
    match event, moments[-1:]:
        case Dealt(hand), [game]:
            return (*moments, _dealt(game, hand, seat))
        case Thrown(cards), [game] if any(cards):
            return (*moments, play.throw(_holding(game, cards), cards))
        case Moved(card, target), [game]:
            return (*moments, play.move(game, play.find_move(game, card, target)))
        case Capped(cap), [game]:
            return (*moments[:-1], capped(game, cap))
    raise IllegalError("this event does not belong in a game of PushPop")


def resighted(
    sights: tuple[Sight, ...], event: Event, seat: int | None, seats: int
) -> tuple[Sight, ...]:
    """Rummy 21: one sight more for each deal, each turn and each showing of the hands."""
    match event, sights[-1:]:
        case Began(), _:
            return ()
        case RummyDealt(first, own, turn), _:
            hands = tuple(own if each == seat else (None, None) for each in range(seats))
            now = Sight(seat, first, turn, hands, (False,) * seats, (False,) * seats, None)
        case Drew(who, card, bust, turn), [last] if who < seats:
            drawn = _with(last.hands, who, (*last.hands[who], card))
            now = last._replace(turn=turn, hands=drawn, bust=_with(last.bust, who, bust))
        case Stood(who, turn), [last] if who < seats:
            now = last._replace(turn=turn, standing=_with(last.standing, who, True))
        case Shown(shown, outcome), [last]:
            now = last._replace(hands=shown, outcome=outcome)
        case _:
            raise IllegalError("this event does not belong in a match of Rummy 21")
    return (*sights, now)


def capped(game: Game, cap: int) -> Game:
    return game._replace(rules=replace(game.rules, cap=cap, preset=None))


def _dealt(game: Game, own: Hand, seat: int | None) -> Game:
    unseen = (HIDDEN,) * game.rules.hand_size(len(game.scores))
    hands = tuple(
        own if each == seat else () if each in game.out else unseen for each in game.seats
    )
    return game._replace(phase=Phase.THROW, hands=hands, thrown=(), deals=(*game.deals, hands))


def _holding(game: Game, cards: tuple[Card | None, ...]) -> Game:
    """A hidden card turns out to be the one that was thrown."""
    hands = tuple(
        (card, *hand[1:]) if card and HIDDEN in hand else hand
        for hand, card in zip(game.hands, cards, strict=False)
    )
    return game._replace(hands=hands)


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
