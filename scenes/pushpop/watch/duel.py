"""Two bots that play game after game. One that learns is kept from each game to the next."""

from collections.abc import Iterator
from functools import partial

from ai.loading import make_bot
from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.protocol import BotFactory
from ai.pushpop.seated import Seated
from game.pushpop.record import Record
from game.pushpop.rulebook import RULEBOOK
from game.pushpop.rules import Rules
from game.pushpop.state import Game
from scenes.engine.app import App
from scenes.pushpop.coach.learners import afresh, kept, studying, tell
from scenes.pushpop.sitters import world_for
from scenes.table.characters import bot_rider, told_apart
from scenes.table.stage.table import Table


class Duel:
    def __init__(self, app: App, bots: tuple[str, ...], rules: Rules) -> None:
        self.app, self.rules, self._names = app, rules, bots
        riders = [bot_rider(bot, seat) for seat, bot in enumerate(bots)]
        self.table = Table(app, told_apart(riders), None, world=world_for(rules), is_raised=True)
        self._factories = [self._factory(bot) for bot in bots]
        self._seated: dict[int, Seated] = {}

    def _factory(self, bot: str) -> BotFactory:
        return BUILT_IN.get(bot) or afresh(self.app.options.guest or BUILT_IN[RULEBOOK.usual_bot])

    def seat_bots(self, seed: int) -> dict[int, Seated]:
        """Raises BotError."""
        makers = [partial(make_bot, factory) for factory in self._factories]
        self._seated = {seat: Seated(make, seed, seat) for seat, make in enumerate(makers)}
        return self._seated

    def ending(self, game: Game) -> Iterator[None]:
        """Lets the bots learn from the game, a frame's worth at a time. Raises BotError."""
        for seat, seated in self._seated.items():
            if type(bot := seated.bot) is Level6:
                bot.profile = yield from studying(bot.profile, game, 1 - seat)
            else:
                tell(bot, Record(self._names, game), seat)
            self._factories[seat] = kept(self._factories[seat], seated.bot)
