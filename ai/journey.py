"""How the rival at a stop of the journey plays."""

from functools import partial

from ai.pushpop.buddy import Buddy
from ai.pushpop.seated import Seated as SeatedRacer
from ai.rummy21.rash import Rash
from ai.rummy21.seated import Seated as SeatedCounter
from ai.seated import SeatedBot, seat_bot
from ai.starhunt.bots import Rival
from ai.starhunt.seated import Seated as SeatedHunter
from game.catalog import Kind
from game.journey.stops import Activity, Stop


def rivals_at(stop: Stop, care: int, seed: int) -> dict[int, SeatedBot]:
    """By seat. Rummy 21 needs two."""
    if stop.activity is Activity.RUMMY:
        return {seat: SeatedCounter(partial(Rash, care=care), seed, seat) for seat in (1, 2)}
    if stop.bot:
        return {1: seat_bot(Kind.PUSHPOP, stop.bot, seed, 1)}
    if stop.activity is Activity.RACE:
        return {1: SeatedRacer(partial(Buddy, care=care), seed, 1)}
    return {1: SeatedHunter(partial(Rival, care=care), seed, 1)}
