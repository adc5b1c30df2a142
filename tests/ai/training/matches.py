"""Whole games between the players of training."""

import numpy as np

from ai.training.players import Player, after_trick, draw
from ai.training.positions import Book


def count_wins(book: Book, player: Player, rival: Player, games: int, seed: int) -> int:
    """How many of `games` whole games `player` wins."""
    rng = np.random.default_rng(seed)
    at, wins = book.openings(games, rng), 0
    while len(at.hand):
        empty = np.flatnonzero(at.hand == 0)
        at.put(empty, book.dealt(at.rows(empty), rng))
        cards = draw(player.throws(at), rng), draw(rival.throws(at.flipped()), rng)
        at = after_trick(book, at, *cards, player, rival)
        results = book.results(at)
        wins += int((results > 0).sum())
        at = at.rows(results == 0)
    return wins
