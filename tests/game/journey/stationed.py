"""Children at some point of the journey."""

from dataclasses import replace

from game.progress.journey import Journey, Visit
from game.progress.player import Player

_NEW = Player("0" * 12)


def at_stop(name, player=_NEW, tries=1, losses=0):
    journey = Journey(name, {name: Visit(tries=tries, losses=losses)})
    return replace(player, journey=journey, hunt_taught=True)
