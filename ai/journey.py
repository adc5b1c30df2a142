"""How the rival at a stop of the journey plays."""

from functools import partial

from ai.pushpop.buddy import Buddy
from ai.pushpop.seated import Seated as SeatedRacer
from ai.seated import SeatedBot, seat_bot
from ai.starhunt.bots import Rival
from ai.starhunt.seated import Seated as SeatedHunter
from game.catalog import Kind
from game.journey.stops import Activity, Stop

_SEAT = 1


def rival_at(stop: Stop, care: int, seed: int) -> SeatedBot:
    if stop.activity is Activity.RUMMY:
        return seat_bot(Kind.RUMMY21, stop.bot or "plain", seed, _SEAT)
    is_race = stop.activity is Activity.RACE
    if stop.bot:
        return seat_bot(Kind.PUSHPOP if is_race else Kind.STARHUNT, stop.bot, seed, _SEAT)
    if is_race:
        return SeatedRacer(partial(Buddy, care=care), seed, _SEAT)
    return SeatedHunter(partial(Rival, care=care), seed, _SEAT)
