"""What a match of any game has in common: numbered games, each with a seed of its own."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from json import dumps
from typing import Any

from ai.errors import BotError
from ai.lineup import Lineup
from game.core.chance import derive


class Match(ABC):
    _lineup: Lineup[Any]

    @property
    def in_order(self) -> bool:
        """Whether a bot learns, so that the games cannot be shared out. Known after one game."""
        return self._lineup.learns

    @abstractmethod
    def play(self, game_seed: int, totals: Counter[str], number: int = 1) -> None:
        """Plays the game with this number, and adds what it counts for to `totals`."""

    @abstractmethod
    def last_record(self) -> object:
        """The game just played, as a JSON value."""


@dataclass
class Batch:
    """What some games of a match came to. It is small enough to send between processes."""

    games: int = 0
    totals: Counter[str] = field(default_factory=Counter)
    log: list[str] = field(default_factory=list)
    # What stopped the match. The games before it still count, and still reach the log.
    failure: str | None = None


def play_batch(match: Match, seed: int, numbers: Iterable[int], logged: bool) -> Batch:
    """Plays these games, numbered from 1. Each follows from the seed and its own number alone."""
    batch = Batch()
    for number in numbers:
        try:
            match.play(derive(seed, "game", number), batch.totals, number)
        except BotError as error:
            batch.failure = f"game {number} of seed {seed}: {error}"
            break
        batch.games += 1
        if logged:
            batch.log.append(dumps(match.last_record()))
    return batch
