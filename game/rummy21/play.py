"""The rules: each function takes a deal and gives the next. Chance stays outside, in a pack."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from game.core.chance import shuffled, stream
from game.errors import IllegalError
from game.rummy21.cards import DECK, LIMIT, PACKS, Card, Hand, total
from game.rummy21.state import (
    MAX_SEATS,
    MIN_SEATS,
    NGERTU_CARDS,
    STAND_FROM,
    Deal,
    Ending,
    Outcome,
    Turn,
)

T = TypeVar("T")


def seeded_pack(seed: int) -> Hand:
    """All 96 cards, shuffled by the seed, from the top."""
    return tuple(shuffled(DECK, stream(seed, "pack")))


def deal_from(pack: Hand, seats: int, first: int) -> Deal:
    """Deals two cards each, one at a time round the table from `first`."""
    check_seats(seats)
    places = [(seat - first) % seats for seat in range(seats)]
    return begin([(pack[place], pack[place + seats]) for place in places], first)


def act(deal: Deal, pack: Hand, draws: bool) -> Deal:
    """Take the turn, in a deal that came from this pack."""
    return draw(deal, pack[sum(deal.counts)]) if draws else stand(deal)


def check_seats(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise IllegalError(f"Rummy 21 is for {MIN_SEATS} to {MAX_SEATS} players, not {seats}")


def begin(dealt: Sequence[Sequence[Card]], first: int) -> Deal:
    """A deal of these hands, which is over at once if one of them is Ngeliper or Ngerusak."""
    hands = tuple(map(tuple, dealt))
    check_seats(len(hands))
    if not 0 <= first < len(hands):
        raise IllegalError(f"there is no seat {first} to go first")
    if any(len(hand) != 2 for hand in hands):
        raise IllegalError("each seat is dealt two cards")
    [(commonest, copies)] = Counter(card for hand in hands for card in hand).most_common(1)
    _check_copies(commonest, copies)
    outcome, nobody = _won_as_dealt(hands), (False,) * len(hands)
    turn = None if outcome else first
    return Deal(first, hands, tuple(map(total, hands)), nobody, nobody, turn, (), outcome)


def draw(deal: Deal, card: Card) -> Deal:
    seat = _whose_turn(deal)
    _check_copies(card, 1 + sum([hand.count(card) for hand in deal.hands]))
    hand = (*deal.hands[seat], card)
    worth = total(hand)
    hands, totals = with_item(deal.hands, seat, hand), with_item(deal.totals, seat, worth)
    bust = with_item(deal.bust, seat, worth > LIMIT)
    return _passed_on(deal._replace(hands=hands, totals=totals, bust=bust), Turn(seat, card))


def stand(deal: Deal) -> Deal:
    seat = _whose_turn(deal)
    if not deal.has_choice:
        raise IllegalError(f"seat {seat} has {deal.totals[seat]}, and under {STAND_FROM} must draw")
    standing = with_item(deal.standing, seat, True)
    return _passed_on(deal._replace(standing=standing), Turn(seat, None))


def _passed_on(deal: Deal, taken: Turn) -> Deal:
    # Whoever is still drawing gains a card in every pass. So a sixth card comes only in the
    # fourth pass, and finishing that pass leaves nobody to play: Ngertu needs no other stop.
    hands, history = deal.hands, (*deal.history, taken)
    for step in range(1, len(hands) + 1):
        seat = (taken.seat + step) % len(hands)
        if not (deal.standing[seat] or deal.bust[seat] or len(hands[seat]) == NGERTU_CARDS):
            return deal._replace(turn=seat, history=history)
    return deal._replace(turn=None, history=history, outcome=_showdown(hands, deal.totals))


def _won_as_dealt(hands: tuple[Hand, ...]) -> Outcome | None:
    for ending, values in ((Ending.NGELIPER, {1}), (Ending.NGERUSAK, {1, 10})):
        winners = tuple(seat for seat, (a, b) in enumerate(hands) if {a.value, b.value} == values)
        if winners:
            return Outcome(ending, winners)
    return None


def _showdown(hands: tuple[Hand, ...], totals: tuple[int, ...]) -> Outcome:
    alive = [seat for seat, worth in enumerate(totals) if worth <= LIMIT]
    if not alive:
        return Outcome(Ending.ALL_BUST, ())
    ngertu = [seat for seat in alive if len(hands[seat]) == NGERTU_CARDS]
    best = max(totals[seat] for seat in ngertu or alive)
    winners = tuple(seat for seat in ngertu or alive if totals[seat] == best)
    return Outcome(Ending.NGERTU if ngertu else Ending.NGADU, winners)


def _whose_turn(deal: Deal) -> int:
    if deal.turn is None:
        raise IllegalError("the deal is over")
    return deal.turn


def _check_copies(card: Card, copies: int) -> None:
    if copies > PACKS:
        raise IllegalError(f"{PACKS} packs do not hold {copies} of {card}")


def with_item(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
