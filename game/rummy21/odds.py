"""The chance that one more card is safe, from the cards that its holder has not seen."""

from collections import Counter
from typing import NamedTuple

from game.rummy21.cards import DECK, LIMIT, RANKS, Hand, low_total


class Pile(NamedTuple):
    """The unseen cards of one rank."""

    rank: str
    cards: int
    safe: bool


class Odds(NamedTuple):
    piles: tuple[Pile, ...]

    @property
    def unseen(self) -> int:
        return sum(pile.cards for pile in self.piles)

    @property
    def safe(self) -> int:
        return sum(pile.cards for pile in self.piles if pile.safe)

    @property
    def percent(self) -> int:
        """The chance of a safe card in whole percent, with a half rounded up as at school."""
        return (200 * self.safe + self.unseen) // (2 * self.unseen)


def odds_of(hand: Hand) -> Odds:
    """The odds of drawing to this hand. The others' hands count as unseen, like the pack."""
    unseen = Counter(card.rank for card in DECK) - Counter(card.rank for card in hand)
    room = LIMIT - low_total(hand)
    safe = {card.rank for card in DECK if card.value <= room}
    return Odds(tuple(Pile(rank, unseen[rank], rank in safe) for rank in RANKS))
