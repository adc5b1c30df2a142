"""Players of many games at once, and a trick between them."""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from ai.training.inputs import view_inputs
from ai.training.network import Network, log_softmax, sigmoid
from ai.training.positions import Array, Book, Positions, bits, used

Scores = tuple[Array, Array]
# A move's size is the logarithm of the factor by which it changes a score.
_FAR_GREATER, _NEXT_TO_NOTHING, _WINNING_SIZE = 3, 0.01, 20


class Mover(Protocol):
    def uses_own(self, at: Positions, own: Array, other: Array) -> Array:
        """After winning a trick: whether to use one's own card, and not the other."""


class Player(Mover, Protocol):
    def throws(self, at: Positions) -> Array:
        """The chance of throwing each slot's card."""


class Whim:
    """Uses either card, at random."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng

    def uses_own(self, at: Positions, own: Array, other: Array) -> Array:
        return self.rng.random(len(own)) < 0.5


class NetworkPlayer:
    """Level 5. The outputs are a logit for each slot, and last the logit of winning."""

    def __init__(
        self, book: Book, network: Network, inputs: Callable[[Book, Positions], Array] = view_inputs
    ) -> None:
        self.book, self.network, self.inputs = book, network, inputs

    def throws(self, at: Positions) -> Array:
        logits = self.network(self.inputs(self.book, at))[:, :-1]
        throws: Array = np.exp(log_softmax(logits, bits(at.hand, self.book.slots)))
        return throws

    def uses_own(self, at: Positions, own: Array, other: Array) -> Array:
        first, second = used(own, at.mine, at.theirs), used(other, at.mine, at.theirs)
        better, clear = self._at_a_glance(at, first, second)
        unclear = np.flatnonzero(~clear)
        values = [
            self.values(at._replace(mine=mine, theirs=theirs).rows(unclear))
            for mine, theirs in (first, second)
        ]
        better[unclear] = values[0] >= values[1]
        return better

    def _at_a_glance(self, at: Positions, first: Scores, second: Scores) -> tuple[Array, Array]:
        """Whether the first move seems the better, and whether that is clear."""
        better = (first[0] >= second[0]) & (first[1] <= second[1])
        return better, better | (first[0] <= second[0]) & (first[1] >= second[1])

    def values(self, at: Positions) -> Array:
        results = self.book.results(at)
        guesses = sigmoid(self.network(self.inputs(self.book, at))[:, -1])
        return np.where(results, results > 0, guesses)


class HastyPlayer(NetworkPlayer):
    """For training in `classic`, where it spares the network three moves in four.

    It takes a move that changes a score by a far greater factor than the other without a thought,
    as it does either of two that change next to nothing. That costs 0.05 points a game.
    """

    def _at_a_glance(self, at: Positions, first: Scores, second: Scores) -> tuple[Array, Array]:
        better, clear = super()._at_a_glance(at, first, second)
        if not self.book.classic:
            return better, clear
        sizes = [
            np.log(mine * at.theirs / (at.mine * (theirs + 1e-9)), dtype=np.float32)
            + _WINNING_SIZE * (mine >= self.book.goal[0])
            for mine, theirs in (first, second)
        ]
        large, small = np.maximum(*sizes), np.minimum(*sizes)
        plain = (large > _FAR_GREATER * small) | (large < _NEXT_TO_NOTHING)
        return np.where(clear, better, sizes[0] > sizes[1]), clear | plain


def draw(chances: Array, rng: np.random.Generator) -> Array:
    """Draws one column of each row, by its chance."""
    totals = chances.cumsum(1)
    columns: Array = (totals > totals[:, -1:] * rng.uniform(1e-6, 1, (len(totals), 1))).argmax(1)
    return columns


def after_trick(
    book: Book, at: Positions, card: Array, their_card: Array, player: Mover, rival: Mover
) -> Positions:
    at = book.after_throws(at, card, their_card)
    at = at._replace(mine=at.mine.copy(), theirs=at.theirs.copy())
    for mover, seen, own, other in (
        (player, at, card, their_card),
        (rival, at.flipped(), their_card, card),
    ):
        won = np.flatnonzero(own > other)
        part = seen.rows(won)
        chosen = np.where(mover.uses_own(part, own[won], other[won]), own[won], other[won])
        seen.mine[won], seen.theirs[won] = used(chosen, part.mine, part.theirs)
    return at
