"""A win rate as the docs give it."""

from ai.wilson import wilson_interval


def rate(wins, games):
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.1f}–{100 * high:.1f})"
