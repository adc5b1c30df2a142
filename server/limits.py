"""How much the server takes on. docs/reference/protocol.md states these."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

Clock = Callable[[], float]


class Rate(NamedTuple):
    burst: int
    per_second: float


class Limits(NamedTuple):
    rooms: int = 200
    connections: int = 4_000
    class_books: int = 1_000
    # A whole school may share one address.
    rooms_per_address: int = 150
    # Fewer, so that children's tables leave room for the classes.
    tables_per_address: int = 100
    connections_per_address: int = 1_500
    # For tables and for classes, each.
    openings: Rate = Rate(300, 0.5)
    # Two slips for each of an address's connections. It is the rate that holds a guesser back.
    wrong_codes: Rate = Rate(3_000, 0.5)
    messages: Rate = Rate(100, 20)
    phrases: Rate = Rate(3, 0.33)
    fetches: Rate = Rate(20, 1)
    journal_entries: int = 50_000
    # In seconds.
    silence: float = 20
    host_absence: float = 30
    idle: float = 2 * 3600
    deserted_lobby: float = 30 * 60
    # How long a table must be empty to give way to a new room: from its own address, or from any.
    own_abandoned: float = 60
    any_abandoned: float = 10 * 60
    stale_journal: float = 24 * 3600
    sweep: float = 1
    # How long the news of a child’s vote or answer may wait for more of the same.
    gathering: float = 0.4


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate, self._clock = rate, clock
        # What was left, and when.
        self._used: dict[Hashable, tuple[float, float]] = {}

    def has(self, key: Hashable) -> bool:
        return self._left(key) >= 1

    def take(self, key: Hashable) -> bool:
        left = self._left(key)
        if left >= 1:
            self._used[key] = left - 1, self._clock()
        return left >= 1

    def tidy(self) -> None:
        self._used = {k: v for k, v in self._used.items() if self._left(k) < self._rate.burst}

    def _left(self, key: Hashable) -> float:
        burst, per_second = self._rate
        if key not in self._used:
            return burst
        left, then = self._used[key]
        return min(burst, left + (self._clock() - then) * per_second)
