"""What a match of any game has in common: numbered games, each with a seed of its own."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from json import dumps
from typing import Protocol, runtime_checkable

from ai.errors import BotError
from game.core.chance import derive


class Match(Protocol):
    @property
    def in_order(self) -> bool:
        """Whether a bot learns, so that the games cannot be shared out. Known after one game."""

    def play(self, game_seed: int, totals: Counter[str]) -> None:
        """Play one game, and add what it counts for to `totals`."""

    def last_record(self) -> object:
        """The game just played, as a JSON value."""


@runtime_checkable
class Rotating(Protocol):
    """A match whose first seat moves on with each game."""

    def turn_to(self, number: int) -> None:
        """Called before the game with this number is played."""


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
    rotating = match if isinstance(match, Rotating) else None
    for number in numbers:
        if rotating:
            rotating.turn_to(number)
        try:
            match.play(derive(seed, "game", number), batch.totals)
        except BotError as error:
            batch.failure = f"game {number} of seed {seed}: {error}"
            break
        batch.games += 1
        if logged:
            batch.log.append(dumps(match.last_record()))
    return batch
