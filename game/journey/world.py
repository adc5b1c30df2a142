"""The worlds, in the order of the journey. A value is its folder in sprites/assets/worlds."""

from enum import Enum


class World(Enum):
    MEADOW = "meadow"
    SEASIDE = "seaside"
    CANYON = "canyon"
    JUNGLE = "jungle"
    BALI = "bali"
    AURORA = "aurora"
    SPACE = "space"

    @property
    def place(self) -> int:
        return list(World).index(self)
