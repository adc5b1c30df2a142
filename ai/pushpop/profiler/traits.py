"""What a card is like: its place in the hand, the card itself, and how it follows the last trick.

Stored profiles rely on every index and amount here.
"""

from collections.abc import Iterable
from functools import cache

from ai.pushpop import tactics
from ai.pushpop.profiler.situations import ends_game, last_cards
from game.maths.cards import Card, Op
from game.progress.habits import CARDS, TRAITS
from game.pushpop.rules import Rules
from game.pushpop.view import View

# A trait's index, and how much of it a card has. From TRAITS up, an index is one single card.
Traits = tuple[tuple[int, float], ...]
_OPERATION, _SIZE_BY_OPERATION, _NUMBER, _USEFULNESS, _ENDS_GAME, _FOLLOWS = 8, 12, 16, 26, 27, 28


@cache
def place_traits(size: int) -> tuple[Traits, ...]:
    """The traits of each place in a hand of `size` cards, from the weakest."""
    last = size - 1
    return tuple(
        _present(
            0,
            place == last,
            place == last - 1,
            place == 0,
            place == 1,
            place in (last // 2, size // 2),
            place >= last // 2,
            place <= last // 2,
            2 * place / max(last, 1) - 1,
        )
        for place in range(size)
    )


def card_traits(cards: Iterable[Card], view: View) -> list[Traits]:
    lasting, (own, other) = _lasting_traits(view.rules), last_cards(view)
    sizes = _sizes(view.rules)

    def following(card: Card) -> Traits:
        if own is None or other is None:
            return ()
        return _present(
            _FOLLOWS,
            card.op is own.op,
            card.op is other.op,
            card > other,
            card > own,
            card.number == own.number,
            card.number == other.number,
            abs(sizes[card] - sizes[own]),
            abs(sizes[card] - sizes[other]),
        )

    return [
        lasting[card] + _present(_ENDS_GAME, ends_game(card, view)) + following(card)
        for card in cards
    ]


def _present(first: int, *amounts: float) -> Traits:
    return tuple([(index, amount) for index, amount in enumerate(amounts, first) if amount])


@cache
def _sizes(rules: Rules) -> dict[Card, float]:
    return {card: 3 * rank / (len(rules.deck) - 1) - 1.5 for rank, card in enumerate(rules.deck)}


@cache
def _lasting_traits(rules: Rules) -> dict[Card, Traits]:
    by_use, last = sorted(rules.deck, key=tactics.priority), len(rules.deck) - 1
    # Numbers up to 20 are taken in pairs.
    share = 2 if max(rules.numbers) * len(Op) > CARDS else 1
    return {
        card: (
            (_OPERATION + card.op, 1.0),
            (_SIZE_BY_OPERATION + card.op, size),
            (_NUMBER + number, 1.0),
            (_USEFULNESS, 4 * by_use.index(card) / last - 2),
            (TRAITS + number * len(Op) + card.op, 2.0),
        )
        for card, size in _sizes(rules).items()
        for number in [(card.number - 1) // share]
    }
