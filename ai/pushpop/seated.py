"""A PushPop bot in a seat of a session."""

from collections.abc import Generator

from ai.pushpop.calls import ask_move, ask_throw
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.protocol import Bot
from ai.trick_seat import TrickSeat
from game.core.rulebook import Decision
from game.pushpop.events import Choose, Throw
from game.pushpop.rulebook import State
from game.pushpop.view import view_of


class Seated(TrickSeat[Bot]):
    """An `ai.seated.SeatedBot`."""

    def decide(self, state: State) -> Generator[None, None, Decision]:
        game, seat = state.game, self.seat
        self.reseed(game.trick, game.phase)
        if game.moves:
            move = ask_move(self.bot, game, seat)
            return Choose(move.card, move.target)
        if type(self.bot) is Level6:
            return Throw((yield from self.bot.thinking(view_of(game, seat))))
        return Throw(ask_throw(self.bot, game, seat))
