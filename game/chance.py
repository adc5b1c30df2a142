"""Seeded randomness that gives the same results on every Python version and platform."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, *purpose: object) -> Random:
    """A generator of its own for each purpose.

    Text seeds are hashed, so one stream reveals nothing about the seed or about another stream.
    """
    return Random("/".join(map(str, (seed, *purpose))))


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    # Python promises to keep only random() the same between versions, not shuffle().
    draw = rng.random
    return sorted(items, key=lambda _: draw())
