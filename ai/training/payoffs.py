"""One trick of many games in normal form: the chance to win after each pair of cards."""

from typing import NamedTuple

import numpy as np

from ai.training.inputs import critic_inputs
from ai.training.network import Network, sigmoid
from ai.training.players import Player, after_trick
from ai.training.positions import Array, Book, Positions, bits, joined

# A game between two rounds has no cards to try. It tries this many deals.
_DEALS = 8


class Payoffs(NamedTuple):
    # By game, own card and their card: the chance to win, and the row of `outcomes`.
    chances: Array
    rows: Array
    outcomes: Positions
    # By game: the mean of its outcomes' chances, and their standard deviation.
    mean: Array
    stakes: Array

    def after(self, card: Array, their_card: Array) -> Positions:
        return self.outcomes.rows(self.rows[np.arange(len(card)), card, their_card])


def payoffs(
    book: Book,
    at: Positions,
    critic: Network,
    player: Player,
    rival: Player,
    rng: np.random.Generator,
) -> Payoffs:
    count = len(at.hand)
    hand, their_hand = (bits(cards, book.slots).view(bool) for cards in (at.hand, at.their_hand))
    pairs = np.flatnonzero(hand[:, :, None] & their_hand[:, None, :])
    games, cards, their_cards = np.unravel_index(pairs, (count, book.slots, book.slots))
    undealt = np.flatnonzero(at.hand == 0)
    outcomes = joined(
        after_trick(book, at.rows(games), cards, their_cards, player, rival),
        book.dealt(at.rows(undealt.repeat(_DEALS)), rng),
    )
    results = book.results(outcomes)
    guesses = sigmoid(critic(critic_inputs(book, outcomes))[:, 0])
    chances = np.where(results, results > 0, guesses)

    table = np.zeros((count, book.slots, book.slots), np.float32)
    rows = np.zeros(table.shape, np.int32)
    table.flat[pairs], rows.flat[pairs] = chances[: len(pairs)], np.arange(len(pairs))
    rows[undealt] = (len(pairs) + _DEALS * np.arange(len(undealt)))[:, None, None]

    games = np.concatenate([games, undealt.repeat(_DEALS)])
    sizes = np.bincount(games)
    mean = np.bincount(games, chances) / sizes
    stakes = np.sqrt(np.bincount(games, (chances - mean[games]) ** 2) / sizes)
    return Payoffs(table, rows, outcomes, mean, stakes)
