"""A bot of Star Hunt in a seat of a session."""

from collections.abc import Generator

from ai.answers import chosen_move, thrown_card
from ai.starhunt.protocol import Bot
from ai.trick_seat import TrickSeat
from game.core.rulebook import Decision
from game.starhunt.events import Choose, Throw
from game.starhunt.rulebook import State
from game.starhunt.view import view_of


class Seated(TrickSeat[Bot]):
    """An `ai.seated.SeatedBot`."""

    def decide(self, state: State) -> Generator[None, None, Decision]:
        game, seat = state.game, self.seat
        self.reseed(game.trick, game.phase)
        yield from ()
        if game.moves:
            move = chosen_move(self.bot, view_of(game, seat))
            return Choose(move.card, move.target)
        return Throw(thrown_card(self.bot, view_of(game, seat)))
