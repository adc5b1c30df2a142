"""What the worlds and a stop's medals are called."""

from game.journey.world import World
from game.progress.journey import Medal
from scenes.engine.i18n import N_, _

_WORLDS = {
    World.MEADOW: N_("Sunny Meadow"),
    World.SEASIDE: N_("Seaside"),
    World.CANYON: N_("Sunset Canyon"),
    World.JUNGLE: N_("Waterfall Jungle"),
    World.BALI: N_("Bali Terraces"),
    World.AURORA: N_("Aurora Peaks"),
    World.SPACE: N_("Outer Space"),
}
_MEDALS = {
    Medal.WIN: N_("Win"),
    Medal.SHARP: N_("One miss at most"),
    Medal.CHEST: N_("The whole chest"),
}


def world_name(world: World) -> str:
    return _(_WORLDS[world])


def medal_name(kind: Medal) -> str:
    """What it is given for."""
    return _(_MEDALS[kind])
