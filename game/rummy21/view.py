"""What one seat may see: a `View` for a bot's decision, and a `Sight` for a screen."""

from typing import NamedTuple

from game.rummy21.cards import Card, Hand
from game.rummy21.state import Deal, Outcome

Held = tuple[Card | None, ...]


class View(NamedTuple):
    seat: int
    hand: Hand
    total: int
    counts: tuple[int, ...]
    standing: tuple[bool, ...]
    bust: tuple[bool, ...]
    first: int


def view_of(deal: Deal, seat: int) -> View:
    first, hands, totals, standing, bust, *_ = deal
    return View(seat, hands[seat], totals[seat], deal.counts, standing, bust, first)


class Sight(NamedTuple):
    """The whole table from one seat, or with `seat` None from nobody's."""

    seat: int | None
    first: int
    turn: int | None
    # None for each card that lies face down. When the deal ends, none does.
    hands: tuple[Held, ...]
    standing: tuple[bool, ...]
    bust: tuple[bool, ...]
    outcome: Outcome | None

    def known(self, seat: int) -> Hand:
        """A seat's cards if they are face up, or else none."""
        return tuple(filter(None, self.hands[seat]))

    def veiled(self, *but: int) -> "Sight":
        """A finished deal as it looked just before the hands, all but these, were turned over."""
        return self._replace(hands=_only(self.hands, self.seat, *but), outcome=None)


def sight_of(deal: Deal, seat: int | None) -> Sight:
    hands = deal.hands if deal.outcome else _only(deal.hands, seat)
    return Sight(seat, deal.first, deal.turn, hands, deal.standing, deal.bust, deal.outcome)


def _only(hands: tuple[Held, ...], *face_up: int | None) -> tuple[Held, ...]:
    return tuple(
        hand if holder in face_up else (None,) * len(hand) for holder, hand in enumerate(hands)
    )
