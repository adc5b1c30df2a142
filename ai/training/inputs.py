"""`ai.pushpop.nash.inputs`, for many games at once."""

from functools import cache

import numpy as np

from ai.pushpop.nash import inputs
from ai.training.positions import Array, Book, Positions, bits


def view_inputs(book: Book, at: Positions, *more: Array) -> Array:
    """What the seat may see, followed by the columns of `more`."""
    goal = book.goal[at.rules]
    # Finished games pass through too. Their values are never used.
    scores = np.maximum(at.mine, 1), np.maximum(at.theirs, 1)
    parts = [
        bits(at.hand, book.slots),
        bits(at.unthrown & ~at.hand, book.slots),
        _steps(np.bitwise_count(at.hand), inputs.HAND_STEPS),
    ]
    for score in scores:
        share = (score / goal).astype(np.float32)
        parts += [_steps(score, inputs.SCORE_STEPS), _steps(-(-goal // score), inputs.FACTOR_STEPS)]
        smooth = np.log(score, dtype=np.float32) / 3, np.log(share) / -3, share
        parts.append(np.stack(smooth, axis=1))
    if not book.classic:
        parts += [_steps(goal - score, inputs.GAP_STEPS) for score in scores]
        parts += [_steps(book.cap[at.rules] - at.trick, inputs.CAP_STEPS), book.inputs[at.rules]]
        parts.append(np.clip((at.mine - at.theirs)[:, None] / (1, 5, 20), -1, 1))
    return np.concatenate([*parts, *more], axis=1, dtype=np.float32)


def responder_inputs(book: Book, at: Positions) -> Array:
    """A best response also recalls which cards were the rival's, which hints at their hand."""
    return view_inputs(book, at, bits(at.their_thrown, book.slots))


def critic_inputs(book: Book, at: Positions) -> Array:
    """The critic, which only training has, sees both hands."""
    return view_inputs(book, at, bits(at.their_hand, book.slots))


def _steps(values: Array, limits: tuple[int, ...]) -> Array:
    return _step_table(limits).take(values, axis=0, mode="clip")


@cache
def _step_table(limits: tuple[int, ...]) -> Array:
    return np.array([inputs.steps(value, limits) for value in range(inputs.FAR + 1)], np.float32)
