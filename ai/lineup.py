"""The bots of a match, in seat order, for any game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeVar

from ai.errors import BOT_FAILURES, BotError, describe
from ai.loading import make_bot
from game.core.chance import stream

B = TypeVar("B")


class Lineup(Generic[B]):
    """Makes the bots of a match: afresh for each game, so that games can be played in any order.

    A learner, which is a bot that has `game_over`, is made once and kept.
    """

    def __init__(self, names: Sequence[str], load: Callable[[str], Callable[[Random], B]]) -> None:
        self.names = tuple(names)
        self._factories = [load(name) for name in names]
        self._learners: dict[int, B] = {}

    @property
    def learns(self) -> bool:
        """Whether the bots made so far must meet their games in order."""
        return bool(self._learners)

    def bots_for(self, game_seed: int) -> list[B]:
        return [self._bot(seat, game_seed) for seat in range(len(self.names))]

    def game_over(self, write_record: Callable[[], object]) -> None:
        """Give each learner a record of its own, which it is free to keep or change."""
        for seat, bot in self._learners.items():
            record = write_record()
            try:
                bot.game_over(record, seat)  # type: ignore[attr-defined]
            except BOT_FAILURES as error:
                raise self.blame(seat, f"game_over() raised {describe(error)}") from error

    def blame(self, seat: int, problem: object) -> BotError:
        return BotError(f"{self.names[seat]} in seat {seat}: {problem}")

    def _bot(self, seat: int, game_seed: int) -> B:
        if seat in self._learners:
            return self._learners[seat]
        try:
            bot = make_bot(self._factories[seat], stream(game_seed, "bot", seat))
        except BotError as error:
            raise self.blame(seat, error) from error
        if hasattr(bot, "game_over"):
            self._learners[seat] = bot
        return bot
