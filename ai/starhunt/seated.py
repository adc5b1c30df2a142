"""A bot of Star Hunt in a seat of a session."""

from collections.abc import Generator

from ai.answers import chosen_move, thrown_card
from ai.starhunt.protocol import BotFactory
from game.core.chance import stream
from game.core.rulebook import Decision
from game.starhunt.events import Choose, Throw
from game.starhunt.rulebook import State
from game.starhunt.view import view_of


class Seated:
    """An `ai.seated.SeatedBot`."""

    def __init__(self, factory: BotFactory, seed: int, seat: int) -> None:
        self._seed, self._seat = seed, seat
        self._rng = stream(seed, "bot", seat)
        self.bot = factory(self._rng)

    def decide(self, state: State) -> Generator[None, None, Decision]:
        game, seat = state.game, self._seat
        self._rng.setstate(stream(self._seed, "bot", seat, game.trick, game.phase.name).getstate())
        yield from ()
        if game.moves:
            move = chosen_move(self.bot, view_of(game, seat))
            return Choose(move.card, move.target)
        return Throw(thrown_card(self.bot, view_of(game, seat)))
