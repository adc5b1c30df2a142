"""The two-player rules, for many games at once. A set of cards is an integer, a bit a slot."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.pushpop.nash import inputs
from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Op
from game.pushpop.rules import Rules

Array = NDArray[Any]
NO_CAP = 1 << 40
_NUMBERS, _OPS = np.divmod(np.arange(inputs.GENERAL_SLOTS) + len(Op), len(Op))
_EFFECTS = np.stack(
    [
        np.where(op == _OPS, _NUMBERS, neutral)
        for op, neutral in ((MULTIPLY, 1), (ADD, 0), (DIVIDE, 1), (SUBTRACT, 0))
    ]
)


class Positions(NamedTuple):
    """Many games at once, seen from one seat. Each field has a row for each game."""

    hand: Array
    their_hand: Array
    unthrown: Array
    mine: Array
    theirs: Array
    trick: Array
    # 1 if this seat won the last trick of this round, -1 if it lost it, and 0 before the first.
    last: Array
    # Which of the book's rules the game has.
    rules: Array
    # The cards that each seat has thrown this round.
    thrown: Array
    their_thrown: Array

    def flipped(self) -> "Positions":
        return self._replace(
            hand=self.their_hand,
            their_hand=self.hand,
            mine=self.theirs,
            theirs=self.mine,
            last=-self.last,
            thrown=self.their_thrown,
            their_thrown=self.thrown,
        )

    def rows(self, which: Array) -> "Positions":
        return Positions(*(field[which] for field in self))

    def put(self, which: Array, others: "Positions") -> None:
        for field, other in zip(self, others, strict=True):
            field[which] = other


def joined(*parts: Positions) -> Positions:
    return Positions(*(np.concatenate(fields) for fields in zip(*parts, strict=True)))


def bits(cards: Array, slots: int) -> Array:
    """Sets of cards as rows of 0 and 1."""
    octets = np.ascontiguousarray(cards, "<i8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(-1, 64)[:, :slots]


def used(card: Array, mine: Array, theirs: Array) -> tuple[Array, Array]:
    """The scores after a card is put to good use: + or × on one's own, − or ÷ on the other."""
    times, plus, over, minus = _EFFECTS.take(card, axis=1)
    return mine * times + plus, np.maximum(theirs // over - minus, 0)


class Book:
    """The rules that a batch of games is played by. Their numbers go up to 10."""

    def __init__(self, rules: Sequence[Rules]) -> None:
        self.classic = all(map(inputs.is_classic, rules))
        self.slots = inputs.CLASSIC_SLOTS if self.classic else inputs.GENERAL_SLOTS
        self.deck = np.array([sum(1 << s for s in inputs.slots_of(r).values()) for r in rules])
        self.hand = np.array([r.hand_size(2) for r in rules])
        self.start = np.array([r.start for r in rules])
        self.goal = np.array([r.goal for r in rules])
        self.cap = np.array([r.cap or NO_CAP for r in rules])
        self.inputs = np.array([inputs.rule_inputs(r) for r in rules], np.float32)

    def openings(self, count: int, rng: np.random.Generator) -> Positions:
        rules = rng.integers(len(self.deck), size=count)
        hand, their_hand, trick, last, *thrown = np.zeros((6, count), np.int64)
        deck, mine, theirs = self.deck[rules], self.start[rules], self.start[rules]
        return Positions(hand, their_hand, deck, mine, theirs, trick, last, rules, *thrown)

    def dealt(self, at: Positions, rng: np.random.Generator) -> Positions:
        deck, size = self.deck[at.rules], self.hand[at.rules, None]
        order = np.argsort(rng.random((len(deck), self.slots)) - bits(deck, self.slots))
        cards, place = 1 << order, np.arange(self.slots)
        hand = (cards * (place < size)).sum(1)
        their_hand = (cards * (place < 2 * size)).sum(1) - hand
        return at._replace(hand=hand, their_hand=their_hand, unthrown=deck)

    def after_throws(self, at: Positions, card: Array, their_card: Array) -> Positions:
        """Takes the thrown cards away and counts the trick. The scores await the move."""
        kept = ~((1 << card) | (1 << their_card))
        hand = at.hand & kept
        return at._replace(
            hand=hand,
            their_hand=at.their_hand & kept,
            unthrown=np.where(hand == 0, self.deck[at.rules], at.unthrown & kept),
            trick=at.trick + 1,
            last=np.sign(card - their_card) * (hand != 0),
            thrown=(at.thrown | 1 << card) * (hand != 0),
            their_thrown=(at.their_thrown | 1 << their_card) * (hand != 0),
        )

    def results(self, at: Positions) -> Array:
        """1 for a game won, -1 for a game lost, and 0 for one that goes on."""
        high, low = np.maximum(at.mine, at.theirs), np.minimum(at.mine, at.theirs)
        over = (high >= self.goal[at.rules]) | (low == 0) | (at.trick >= self.cap[at.rules])
        results: Array = np.sign(at.mine - at.theirs) * over
        return results
