"""A bot in a seat of the Race or Star Hunt."""

from collections.abc import Callable
from enum import Enum
from random import Random
from typing import Generic, TypeVar

from game.core.chance import stream

B = TypeVar("B")


class TrickSeat(Generic[B]):
    """The bot is made once, so that it can remember. Its luck is drawn anew for each decision."""

    def __init__(self, factory: Callable[[Random], B], seed: int, seat: int) -> None:
        self._seed, self.seat = seed, seat
        self._rng = stream(seed, "bot", seat)
        self.bot = factory(self._rng)

    def reseed(self, trick: int, phase: Enum) -> None:
        self._rng.setstate(stream(self._seed, "bot", self.seat, trick, phase.name).getstate())
