"""Bots playing PushPop against each other."""

from collections.abc import Sequence

from ai.answers import chosen_move, thrown_card
from ai.errors import BotError
from ai.lineup import Lineup
from ai.pushpop.catalog import load_bot
from ai.pushpop.protocol import Bot
from ai.trick_match import TrickMatch
from game.pushpop.play import DEAL, deal_seeded, move, new_game, throw
from game.pushpop.record import Record, to_json
from game.pushpop.rules import Rules
from game.pushpop.state import Game
from game.pushpop.view import view_of


class PushPopMatch(TrickMatch[Game]):
    def __init__(
        self, bots: Sequence[str], rules: Rules, teams: Sequence[int] | None = None
    ) -> None:
        super().__init__(new_game(rules, len(bots), teams), Lineup(bots, load_bot))

    def last_record(self) -> object:
        return to_json(Record(self._lineup.names, self.last_game))

    def _play_trick(self, game: Game, bots: Sequence[Bot], game_seed: int) -> Game:
        if game.phase is DEAL:
            game = deal_seeded(game, game_seed)
        try:
            cards = []
            for seat, hand in enumerate(game.hands):
                cards.append(thrown_card(bots[seat], view_of(game, seat)) if hand else None)
            game = throw(game, cards)
            assert game.mover is not None
            seat = game.mover
            return move(game, chosen_move(bots[seat], view_of(game, seat)))
        except BotError as error:
            raise self._lineup.blame(seat, error) from error
