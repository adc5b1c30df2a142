"""Seeded randomness that gives the same results on every Python version and platform."""

from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def derive(seed: int, *purpose: object) -> int:
    """A seed of its own for each purpose, which cannot be turned back into `seed`."""
    return int.from_bytes(sha256("/".join(map(str, (seed, *purpose))).encode()).digest())


def stream(seed: int, *purpose: object) -> Random:
    """A generator of its own for each purpose."""
    # Not Random(text): that keeps the text in its key, which the generator's state gives away.
    return Random(derive(seed, *purpose))


# Python promises to keep only random() the same between versions, not shuffle() or choice().
def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Each item draws a number, and they are sorted by those."""
    return sorted(items, key=partial(next, iter(rng.random, None)))


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]
