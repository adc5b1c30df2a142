"""A match of Rummy 21: deal after deal, with a point for each that is won."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from game.core.chance import derive
from game.core.codec import Most
from game.core.rulebook import Deals
from game.errors import IllegalError
from game.rummy21 import play
from game.rummy21.cards import Hand, parse_card, total
from game.rummy21.state import STAND_FROM, Deal

MAX_DEALS = 100
_MOST_GUIDED_DEALS = 4
# The winners of each deal.
Won = tuple[tuple[int, ...], ...]


class Setup(NamedTuple):
    deals: Annotated[int, Most(MAX_DEALS, 1)]
    # A first match, which goes on until the child in seat 0 has had a choice: no deal is rigged.
    guided: bool = False
    # For a match that is taken up part of the way through: its deals so far, and who leads next.
    won: Annotated[Won, Most(MAX_DEALS)] = ()
    first: int = 0


class Match(NamedTuple):
    setup: Setup
    seats: int
    # How many deals it has.
    length: int
    # It includes this deal, once that is over.
    won: Won
    deal: Deal | None = None
    # The cards that are still to be drawn, from the top.
    pack: Hand = ()
    # Each seat's prepared cards for this deal, which come before any from the pack.
    prepared: tuple[Hand, ...] = ()

    @property
    def turn(self) -> int | None:
        return self.deal.turn if self.deal else None


def begin(setup: Setup, seats: int) -> Match:
    play.check_seats(seats)
    if any(seat >= seats for winners in (*setup.won, (setup.first,)) for seat in winners):
        raise IllegalError(f"the match names a seat beyond its {seats}")
    return Match(setup, seats, setup.deals, setup.won)


def deal_seed(match: Match, seed: int) -> int:
    """The seed of the deal that is under way, or else of the next."""
    return derive(seed, "deal", len(match.won))


def deal_next(match: Match, deals: Deals) -> Match:
    number, seats = len(match.won) - len(match.setup.won), match.seats
    first, pack = (
        (match.setup.first + number) % seats,
        play.seeded_pack(deal_seed(match, deals.seed)),
    )
    if number >= len(deals.prepared):
        seeded = match._replace(pack=pack[2 * seats :], prepared=((),) * seats)
        return _with(seeded, play.deal_from(pack, seats, first))
    hands = tuple(tuple(map(parse_card, hand)) for hand in deals.prepared[number])
    if len(hands) != seats:
        raise IllegalError(f"there are {seats} players, but {len(hands)} hands")
    rest = list(pack)
    for card in (card for hand in hands for card in hand if card in rest):
        rest.remove(card)
    prepared = match._replace(pack=tuple(rest), prepared=hands)
    return _with(prepared, play.begin([hand[:2] for hand in hands], first))


def take_turn(match: Match, draws: bool) -> Match:
    deal, seat = match.deal, match.turn
    assert deal is not None and seat is not None
    if not draws:
        return _with(match, play.stand(deal))
    if ahead := match.prepared[seat][len(deal.hands[seat]) :]:
        return _with(match, play.draw(deal, ahead[0]))
    return _with(match._replace(pack=match.pack[1:]), play.draw(deal, match.pack[0]))


def leaders(won: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    """The seats with the most points, given each deal's winners. Nobody leads with none."""
    points = Counter(seat for winners in won for seat in winners)
    return tuple(seat for seat in sorted(points) if points[seat] == max(points.values()))


def _with(match: Match, deal: Deal) -> Match:
    if deal.outcome is None:
        return match._replace(deal=deal)
    won, length = (*match.won, deal.outcome.winners), match.length
    if match.setup.guided:
        goes_on = len(won) < _MOST_GUIDED_DEALS and not _had_a_choice(deal, 0)
        length = len(won) + 1 if goes_on else len(won)
    return match._replace(deal=deal, won=won, length=length)


def _had_a_choice(deal: Deal, seat: int) -> bool:
    turns = [turn for turn in deal.history if turn.seat == seat]
    return any(total(deal.hands[seat][: 2 + turn]) >= STAND_FROM for turn in range(len(turns)))
