"""A Rummy 21 bot in a seat of a session."""

from collections.abc import Generator

from ai.rummy21.calls import ask_draw
from ai.rummy21.protocol import BotFactory
from game.core.chance import stream
from game.core.rulebook import Decision
from game.rummy21.events import Draw, Stand
from game.rummy21.match import Match, deal_seed


class Seated:
    """An `ai.seated.SeatedBot`."""

    def __init__(self, factory: BotFactory, seed: int, seat: int) -> None:
        self._factory, self._seed, self._seat = factory, seed, seat

    def decide(self, state: Match) -> Generator[None, None, Decision]:
        assert state.deal is not None
        luck = stream(deal_seed(state, self._seed), "bot", self._seat, len(state.deal.history))
        yield from ()
        return Draw() if ask_draw(self._factory(luck), state.deal) else Stand()
