"""Cards, and the endings of a deal, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rummy21.cards import Card
from game.rummy21.state import Ending
from scenes.engine.i18n import N_, _

_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}
_SUITS = {"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")}


class EndingWords(NamedTuple):
    line: str
    # Cards that picture it.
    example: str


ENDING_WORDS = {
    Ending.NGELIPER: EndingWords(N_("Two aces! They win at once, and beat everything."), "AH AS"),
    Ending.NGERUSAK: EndingWords(N_("An ace and a picture card win at once."), "AD KS"),
    Ending.NGADU: EndingWords(N_("The contest: closest to 21 wins. Don’t go over!"), "QH 4C 7D"),
    Ending.NGERTU: EndingWords(
        N_("Six cards and not over 21. That even beats a 21!"), "2S 3H AC 4D 2H 5S"
    ),
    Ending.ALL_BUST: EndingWords(N_("Everyone went over 21."), "JC 6H 9S"),
}


def ending_name(ending: Ending) -> str:
    """The Balinese names are the same in every language."""
    return _("All bust!") if ending is Ending.ALL_BUST else f"{ending.value.capitalize()}!"


def card_name(card: Card) -> str:
    rank = _(_RANKS[card.rank]) if card.rank in _RANKS else card.rank
    return _("{rank} of {suit}").format(rank=rank, suit=_(_SUITS[card.suit]))


def hand_words(hand: Sequence[Card]) -> str:
    return ", ".join(map(card_name, hand))
