"""Bots playing Star Hunt against each other."""

from collections.abc import Sequence

from ai.answers import chosen_move, thrown_card
from ai.errors import BotError
from ai.lineup import Lineup
from ai.starhunt.catalog import load_bot
from ai.starhunt.protocol import Bot
from ai.trick_match import TrickMatch
from game.starhunt import chance, play
from game.starhunt.record import Record, to_json
from game.starhunt.rules import SEATS, Rules, check_seats
from game.starhunt.state import Game, Phase
from game.starhunt.view import view_of


class HuntMatch(TrickMatch[Game]):
    def __init__(self, bots: Sequence[str], rules: Rules) -> None:
        check_seats(len(bots))
        super().__init__(play.new_game(rules), Lineup(bots, load_bot))

    def last_record(self) -> object:
        return to_json(Record(self._lineup.names, self.last_game))

    def _play_trick(self, game: Game, bots: Sequence[Bot], game_seed: int) -> Game:
        if game.phase is Phase.DEAL:
            game = chance.deal(game, game_seed)
        game = chance.hang(game, game_seed)
        try:
            cards = []
            for seat in SEATS:
                cards.append(thrown_card(bots[seat], view_of(game, seat)))
            game = play.throw(game, (cards[0], cards[1]))
            seat = game.trick_winner
            return play.move(game, chosen_move(bots[seat], view_of(game, seat)))
        except BotError as error:
            raise self._lineup.blame(seat, error) from error
