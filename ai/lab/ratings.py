"""One number for each bot's strength, fitted to all the results at once (Bradley–Terry)."""

from collections.abc import Mapping, Sequence
from math import log10
from random import Random
from typing import NamedTuple

AVERAGE, SCALE = 1500, 400
_REDRAWS = 400
_TOLERANCE, _MOST_SWEEPS = 0.01, 500

# For each pair of bots that met, by their numbers: the first's wins, and the second's.
Results = Mapping[tuple[int, int], tuple[int, int]]


class Rating(NamedTuple):
    points: float
    # The 95% interval.
    low: float
    high: float


def expected_rate(own: float, other: float) -> float:
    return float(1 / (1 + 10 ** ((other - own) / SCALE)))


def ratings(bots: int, results: Results, rng: Random) -> list[Rating]:
    """Rates each bot. Its interval comes from fitting again to other plausible win rates."""
    # Half a win more for each side, or a clean sweep would be worth infinitely many points.
    padded = {pair: (won + 0.5, lost + 0.5) for pair, (won, lost) in results.items()}
    best = _fit(padded, [AVERAGE] * bots)
    refits = []
    for _ in range(_REDRAWS):
        redrawn = {}
        for pair, (won, lost) in padded.items():
            rate = min(max(rng.betavariate(won, lost), 1e-9), 1 - 1e-9)
            redrawn[pair] = rate * (won + lost), (1 - rate) * (won + lost)
        refits.append(_fit(redrawn, best))
    tail = _REDRAWS // 40
    spreads = map(sorted, zip(*refits, strict=True))
    return [
        Rating(points, spread[tail], spread[-1 - tail])
        for points, spread in zip(best, spreads, strict=True)
    ]


def _fit(
    results: Mapping[tuple[int, int], tuple[float, float]], start: Sequence[float]
) -> list[float]:
    points = list(start)
    meetings: list[list[tuple[int, float, float]]] = [[] for _ in points]
    for (first, second), (won, lost) in results.items():
        meetings[first].append((second, won, lost))
        meetings[second].append((first, lost, won))
    for _ in range(_MOST_SWEEPS):
        largest = 0.0
        for bot, met in enumerate(meetings):
            # At the best fit, a bot's surprising wins and surprising losses weigh the same.
            up = down = 0.0
            for other, won, lost in met:
                expected = expected_rate(points[bot], points[other])
                up, down = up + won * (1 - expected), down + lost * expected
            step = SCALE * log10(up / down)
            points[bot] += step
            largest = max(largest, abs(step))
        if largest < _TOLERANCE:
            break
    shift = AVERAGE - sum(points) / len(points)
    return [each + shift for each in points]
