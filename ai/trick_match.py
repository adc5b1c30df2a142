"""A match of a game of tricks: the Race or Star Hunt."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from ai.errors import BotError
from ai.lineup import Lineup
from ai.match import Match
from game.core.records import MAX_TRICKS


class Tricks(Protocol):
    @property
    def round(self) -> int: ...
    @property
    def trick(self) -> int: ...
    @property
    def outcome(self) -> object: ...
    def has_won(self, seat: int) -> bool: ...


G = TypeVar("G", bound=Tricks)


class TrickMatch(Match, Generic[G]):
    """It counts "rounds", "tricks", and "wins 0", "wins 1"… by seat."""

    def __init__(self, opening: G, lineup: Lineup[Any]) -> None:
        self._opening = self.last_game = opening
        self._lineup = lineup

    @abstractmethod
    def _play_trick(self, game: G, bots: Sequence[Any], game_seed: int) -> G:
        """It deals first, if it must. Raises BotError, naming the bot."""

    def play(self, game_seed: int, totals: Counter[str], number: int = 1) -> None:
        game = self.last_game = self._play_to_the_end(game_seed)
        self._lineup.game_over(self.last_record)
        totals["rounds"] += game.round
        totals["tricks"] += game.trick
        for seat in range(len(self._lineup.names)):
            totals[f"wins {seat}"] += 1 if game.has_won(seat) else 0

    def _play_to_the_end(self, game_seed: int) -> G:
        game, bots = self._opening, self._lineup.bots_for(game_seed)
        for _ in range(MAX_TRICKS):
            game = self._play_trick(game, bots, game_seed)
            if game.outcome:
                return game
        names = " and ".join(self._lineup.names)
        raise BotError(f"{names} reached {MAX_TRICKS:,} tricks with no winner")
