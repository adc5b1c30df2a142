"""Makes an approximate equilibrium: the average of all that self-play did.

At any one step the learner leans one way or another, and a best response finds that lean. Over
many steps the leans cancel. So a last network is fitted to a record of the whole run's play.
"""

from collections.abc import Callable

import numpy as np

from ai.training.inputs import view_inputs
from ai.training.learning import Learner, Plan, Play
from ai.training.network import Network, Soap, log_softmax, sigmoid
from ai.training.positions import Book, Positions, bits

_BATCH, _RATE = 2048, 1e-3
# How many times each recorded position is drawn, on average.
_PASSES = 2.5
# How much the throws count beside the chance to win.
_POLICY_WEIGHT = 0.5


def equilibrium(
    book: Book, plan: Plan, seed: int, progress: Callable[[int], None] = lambda step: None
) -> Network:
    """Fits a network to the average of self-play, less the steps in which entropy still falls."""
    learner, skipped = Learner(book, seed), int(plan.cooling * plan.steps)
    size = (plan.steps - skipped) * plan.games
    record = Play(
        Positions(*np.empty((len(Positions._fields), size), np.int64)),
        np.empty((size, book.slots), np.float16),
        np.empty(size, np.float32),
    )
    for step, play in enumerate(learner.train(plan)):
        if step >= skipped:
            rows = (step - skipped) * plan.games + np.arange(plan.games)
            record.at.put(rows, play.at)
            record.throws[rows], record.values[rows] = play.throws, play.values
        progress(step + 1)
    _fit(learner.magnet, record, book, learner.rng)
    return learner.magnet


def _fit(network: Network, record: Play, book: Book, rng: np.random.Generator) -> None:
    optimiser, size = Soap(network), len(record.values)
    steps = int(_PASSES * size / _BATCH) + 1
    for step in range(steps):
        rows = rng.integers(size, size=_BATCH)
        at = record.at.rows(rows)
        trace, legal = network.trace(view_inputs(book, at)), bits(at.hand, book.slots)
        excess = legal * (np.exp(log_softmax(trace[-1][:, :-1], legal)) - record.throws[rows])
        error = sigmoid(trace[-1][:, -1]) - record.values[rows]
        rate = _RATE * min((step + 1) / 50, 1 - step / steps)
        optimiser.step(trace, np.column_stack([_POLICY_WEIGHT * excess, error]), rate)
