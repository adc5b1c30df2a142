"""Whoever flies the other balloon at a stop."""

from itertools import cycle, islice

from game.journey.stops import Stop, stops_of
from game.journey.world import World
from game.progress.outfit import Outfit
from scenes.table.characters import bot_rider
from sprites.characters.balloons import Rider

_CROWNED = Outfit(balloon="gold", hat="crown")
_BASKETS = {
    "hoot": "nest",
    "octopus": "pirate-ship",
    "lion": "castle",
    "tiger": "watermelon",
    "macaque": "flower-pot",
    "polar-bear": "teacup",
    "robo": "racing-car",
    "juno": "bathtub",
}
# Their own colours would be lost against the night.
_REPAINTED = {"zig": "#C8480C", "robo": "#0A8070"}


def rival_rider(stop: Stop) -> Rider:
    """A boss wears a crown, and flies a starry balloon with a basket of their own."""
    rider = _rider(stop.rival)
    if not stop.is_boss:
        return rider
    return rider._replace(outfit=_CROWNED._replace(basket=_BASKETS.get(stop.rival, "")))


def rivals_of(world: World) -> list[Rider]:
    """Two who live there. If a world has only one rival, that one stands for both."""
    names = dict.fromkeys(stop.rival for stop in stops_of(world) if not stop.is_boss)
    return [_rider(name) for name in islice(cycle(names), 2)]


def _rider(name: str) -> Rider:
    rider = bot_rider(name)
    return rider._replace(colour=_REPAINTED.get(name, rider.colour))
