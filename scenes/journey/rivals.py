"""Whoever flies the other balloon at a stop."""

from game.journey.stops import Stop
from scenes.table.characters import bot_rider
from sprites.characters.balloons import Rider


def rival_rider(stop: Stop) -> Rider:
    return bot_rider(stop.rival)
