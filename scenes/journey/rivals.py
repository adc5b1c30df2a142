"""Whoever flies the other balloon at a stop."""

from game.journey.stops import Stop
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


def rival_rider(stop: Stop) -> Rider:
    """A boss wears a crown, and flies a starry balloon with a basket of their own."""
    rider = bot_rider(stop.rival)
    if not stop.is_boss:
        return rider
    return rider._replace(outfit=_CROWNED._replace(basket=_BASKETS.get(stop.rival, "")))
