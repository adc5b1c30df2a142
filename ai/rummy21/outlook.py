"""How another player's hand is likely to end, given only what the table shows of it.

Their cards are taken to come from a full pack, each independently of the others.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ai.rummy21.simple import paper_draws
from game.rummy21.cards import DECK, LIMIT, best_total
from game.rummy21.state import NGERTU_CARDS, STAND_FROM

# A finished hand's strength: 0 when bust, its total, or for Ngertu that much more than LIMIT.
STRENGTHS = 2 * LIMIT + 1
# How a player decides: as `plain`, or as `paper` at level 1 or 2.
PLAIN = 0

# The chance of each hand, by its total with aces as 1, and whether it has an ace.
Hands = dict[tuple[int, bool], float]


class Outlook(NamedTuple):
    # The chance that such a player comes to show what this one shows.
    likelihood: float
    # For each strength, the chance that they finish with no more than that.
    at_most: tuple[float, ...]


def strength(cards: int, total: int) -> int:
    return total + LIMIT if cards == NGERTU_CARDS else total


@cache
def outlook(past: int, future: int, cards: int, standing: bool, bust: bool) -> Outlook:
    """How a player's hand may end. `past` and `future` are how they decided, and how they will."""
    if bust:
        drew = _split(_holding(past, cards - 1), past, cards - 1)[0]
        return Outlook(sum(drew.values()) - sum(_holding(past, cards).values()), (1.0,) * STRENGTHS)
    hands = _holding(past, cards)
    if standing:
        hands = _split(hands, past, cards)[1]
    likelihood, ends = sum(hands.values()), [0.0] * STRENGTHS
    while hands:
        drawing, stopping = ({}, hands) if standing else _split(hands, future, cards)
        for hand, chance in stopping.items():
            ends[strength(cards, best_total(*hand))] += chance / likelihood
        hands, cards = _drawn(drawing), cards + 1
    ends[0] = 1 - sum(ends)
    return Outlook(likelihood, tuple(accumulate(ends)))


@cache
def _holding(manner: int, cards: int) -> Hands:
    """The hands of this many cards, not bust, that a player comes to hold in a contested deal."""
    if cards > 2:
        return _drawn(_split(_holding(manner, cards - 1), manner, cards - 1)[0])
    dealt = _drawn(_drawn({(0, False): 1.0}))
    # Ngeliper and Ngerusak would have ended the deal.
    return {hand: chance for hand, chance in dealt.items() if hand not in ((2, True), (11, True))}


def _split(hands: Hands, manner: int, cards: int) -> tuple[Hands, Hands]:
    """Splits hands into those that draw and those that stop."""
    drawing: Hands = {}
    stopping: Hands = {}
    for hand, chance in hands.items():
        total = best_total(*hand)
        wants = total < STAND_FROM or (
            manner != PLAIN and paper_draws(cards, hand[0], total, manner)
        )
        (drawing if wants and cards < NGERTU_CARDS else stopping)[hand] = chance
    return drawing, stopping


def _drawn(hands: Hands) -> Hands:
    """The hands after one more card. Those that go bust drop out."""
    after: Hands = defaultdict(float)
    for (low, has_ace), chance in hands.items():
        for value, share in _shares():
            if low + value > LIMIT:
                break
            after[low + value, has_ace or value == 1] += chance * share
    return dict(after)


@cache
def _shares() -> list[tuple[int, float]]:
    counts = Counter(card.value for card in DECK)
    return [(value, counts[value] / len(DECK)) for value in sorted(counts)]
