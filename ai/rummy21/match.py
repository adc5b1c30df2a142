"""Bots playing Rummy 21 against each other. A game is one deal."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ai.errors import BotError
from ai.lineup import Lineup
from ai.match import Match
from ai.rummy21.calls import ask_draw
from ai.rummy21.catalog import load_bot
from game.rummy21.play import act, check_seats, deal_from, seeded_pack
from game.rummy21.record import Record, to_json


class Fates(NamedTuple):
    """How contested deals ended for a seat. A shared win is a win, and a bust is not a loss."""

    wins: int
    losses: int
    busts: int

    @staticmethod
    def of(totals: Counter[str], *seats: int) -> "Fates":
        return Fates(*(sum(totals[f"{fate} {seat}"] for seat in seats) for fate in Fates._fields))


class RummyMatch(Match):
    """It counts "contested", and "wins 0", "losses 0", "busts 0"… by seat."""

    def __init__(self, bots: Sequence[str]) -> None:
        check_seats(len(bots))
        self._lineup = Lineup(bots, load_bot)

    def play(self, game_seed: int, totals: Counter[str], number: int = 1) -> None:
        bots, pack = self._lineup.bots_for(game_seed), seeded_pack(game_seed)
        deal = deal_from(pack, len(bots), first=(number - 1) % len(bots))
        while (seat := deal.turn) is not None:
            try:
                deal = act(deal, pack, ask_draw(bots[seat], deal))
            except BotError as error:
                raise self._lineup.blame(seat, error) from error
        self._last_deal = deal
        self._lineup.game_over(self.last_record)
        if deal.outcome and deal.outcome.ending.contested:
            totals["contested"] += 1
            for seat, bust in enumerate(deal.bust):
                fate = "wins" if seat in deal.outcome.winners else "busts" if bust else "losses"
                totals[f"{fate} {seat}"] += 1

    def last_record(self) -> object:
        return to_json(Record(self._lineup.names, self._last_deal))
