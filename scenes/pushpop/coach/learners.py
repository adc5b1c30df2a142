"""Bots that learn, at the table: they hear of each finished game, and are kept for the next."""

from collections.abc import Generator
from dataclasses import dataclass
from random import Random

from ai.pushpop.profiler.bot import Level6
from ai.pushpop.profiler.learning import learning
from ai.pushpop.protocol import Bot, BotFactory
from game.progress.habits import Profile
from game.pushpop.record import Record, to_json
from game.pushpop.state import Game
from scenes.table.guest_bot import tell_of_game

_TRICKS_A_FRAME = 2


@dataclass(frozen=True)
class _Kept:
    factory: BotFactory
    bot: Bot

    def __call__(self, rng: Random) -> Bot:
        # Level 6's memory is all in its profile, so it can take this game's luck.
        return Level6(rng, self.bot.profile) if type(self.bot) is Level6 else self.bot


def kept(factory: BotFactory, bot: Bot) -> BotFactory:
    """What makes the bot for the next game: a learner is made only once."""
    return _Kept(afresh(factory), bot) if hasattr(bot, "game_over") else factory


def afresh(factory: BotFactory) -> BotFactory:
    return factory.factory if isinstance(factory, _Kept) else factory


def studying(profile: Profile, game: Game, seat: int) -> Generator[None, None, Profile]:
    """The profile after a finished game. It yields after each frame's worth of work."""
    for trick, learnt in enumerate(learning(profile, game, seat), 1):
        if learnt is not None:
            profile = learnt
        elif trick % _TRICKS_A_FRAME == 0:
            yield
    return profile


def tell(bot: Bot, record: Record, seat: int) -> None:
    """Gives the game to a bot that has `game_over`. Raises BotError."""
    tell_of_game(bot, lambda: to_json(record), seat)
