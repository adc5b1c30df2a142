"""Bots playing PushPop against each other."""

from collections import Counter
from collections.abc import Sequence

from ai.errors import BotError
from ai.lineup import Lineup
from ai.match import Match
from ai.pushpop.calls import ask_move, ask_throw
from ai.pushpop.catalog import load_bot
from game.pushpop.play import DEAL, deal_seeded, move, new_game, throw
from game.pushpop.record import MAX_TRICKS, Record, to_json
from game.pushpop.rules import Rules
from game.pushpop.state import Game


class PushPopMatch(Match):
    """It counts "rounds", "tricks", and "wins 0", "wins 1"… by seat."""

    def __init__(
        self, bots: Sequence[str], rules: Rules, teams: Sequence[int] | None = None
    ) -> None:
        self._opening = self.last_game = new_game(rules, len(bots), teams)
        self._lineup = Lineup(bots, load_bot)

    def play(self, game_seed: int, totals: Counter[str], number: int = 1) -> None:
        game = self.last_game = self._play_to_the_end(game_seed)
        self._lineup.game_over(self.last_record)
        totals["rounds"] += game.round
        totals["tricks"] += game.trick
        for seat in game.seats:
            totals[f"wins {seat}"] += 1 if game.has_won(seat) else 0

    def last_record(self) -> object:
        return to_json(Record(self._lineup.names, self.last_game))

    def _play_to_the_end(self, game_seed: int) -> Game:
        game, bots = self._opening, self._lineup.bots_for(game_seed)
        for _ in range(MAX_TRICKS):
            if game.phase is DEAL:
                game = deal_seeded(game, game_seed)
            try:
                cards = []
                for seat, hand in enumerate(game.hands):
                    cards.append(ask_throw(bots[seat], game, seat) if hand else None)
                game = throw(game, cards)
                assert game.mover is not None
                seat = game.mover
                game = move(game, ask_move(bots[seat], game, seat))
            except BotError as error:
                raise self._lineup.blame(seat, error) from error
            if game.outcome:
                return game
        names = " and ".join(self._lineup.names)
        raise BotError(f"{names} reached {MAX_TRICKS:,} tricks with no winner")
