"""`ai.pushpop.nash.inputs`, for many games at once."""

import numpy as np

from ai.pushpop.nash import inputs
from ai.training.positions import Array, Book, Positions


def view_inputs(book: Book, at: Positions, *more: Array) -> Array:
    """What the seat may see, followed by the sets of cards in `more`. A row for each game."""
    goal = book.goal[at.rules]
    # Finished games pass through too. Their values are never used.
    scores = np.maximum(at.mine, 1), np.maximum(at.theirs, 1)
    # Each part has a row for each input, which is several times as fast to fill.
    parts = [
        _cards(at.hand, book),
        _cards(at.unthrown & ~at.hand, book),
        _steps(np.bitwise_count(at.hand), inputs.HAND_STEPS),
    ]
    for score in scores:
        share = (score / goal).astype(np.float32)
        parts += [_steps(score, inputs.SCORE_STEPS), _steps(-(-goal // score), inputs.FACTOR_STEPS)]
        parts.append(np.stack([np.log(score, dtype=np.float32) / 3, np.log(share) / -3, share]))
    if not book.classic:
        parts += [_steps(goal - score, inputs.GAP_STEPS) for score in scores]
        parts += [_steps(book.cap[at.rules] - at.trick, inputs.CAP_STEPS), book.inputs[at.rules].T]
        parts.append(np.clip((at.mine - at.theirs) / np.array([[1], [5], [20]]), -1, 1))
    parts += [_cards(cards, book) for cards in more]
    return np.concatenate(parts, dtype=np.float32).T


def responder_inputs(book: Book, at: Positions) -> Array:
    """The inputs of a best response, which also recalls the cards that the rival threw."""
    return view_inputs(book, at, at.their_thrown)


def critic_inputs(book: Book, at: Positions) -> Array:
    """The inputs of the critic, which only training has, and which sees both hands."""
    return view_inputs(book, at, at.their_hand)


def _cards(cards: Array, book: Book) -> Array:
    octets = (cards >> np.arange(0, book.slots, 8)[:, None]).astype(np.uint8)
    ones: Array = (octets[:, None] >> np.arange(8, dtype=np.uint8)[:, None]) & 1
    return ones.reshape(8 * len(octets), -1)[: book.slots]


def _steps(values: Array, limits: tuple[int, ...]) -> Array:
    near = np.clip(values, 0, inputs.FAR).astype(np.uint8)
    below: Array = near <= np.array(limits, np.uint8)[:, None]
    return below.view(np.uint8)
