"""A bot at a table that may be closed and opened again at any moment."""

from collections.abc import Generator
from random import Random

from ai.pushpop.calls import ask_move, ask_throw
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.protocol import BotFactory
from game.core.chance import stream
from game.maths.cards import Card
from game.pushpop.state import Game, Move
from game.pushpop.view import view_of


class SeatedBot:
    """A bot at a seat. Its luck depends on the seed and the turn, so resuming changes nothing."""

    def __init__(self, factory: BotFactory, seed: int, seat: int) -> None:
        self._seed, self._seat = seed, seat
        self._rng: Random = stream(seed, "bot", seat)
        self.bot = factory(self._rng)

    def throw(self, game: Game) -> Card:
        self._reseed(game)
        return ask_throw(self.bot, game, self._seat)

    def thinking(self, game: Game) -> Generator[None, None, Card]:
        """`throw`, for a screen: Level 6 yields now and then, and comes to the same card."""
        if type(self.bot) is not Level6:
            return self.throw(game)
        self._reseed(game)
        return (yield from self.bot.thinking(view_of(game, self._seat)))

    def choose(self, game: Game) -> Move:
        self._reseed(game)
        return ask_move(self.bot, game, self._seat)

    def _reseed(self, game: Game) -> None:
        moment = stream(self._seed, "bot", self._seat, game.trick, game.phase.name)
        self._rng.setstate(moment.getstate())
