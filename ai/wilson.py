"""How far a measured win rate can be trusted."""

from math import sqrt

Z_95 = 1.959964


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of the rate wins / games."""
    square = Z_95**2
    centre = (wins + square / 2) / (games + square)
    margin = Z_95 * sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return max(0.0, centre - margin), min(1.0, centre + margin)
