"""Everything on the hangar's shelves, with its price."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple


class Shelf(Enum):
    """All but the card backs are fields of an `Outfit`."""

    BALLOON = "balloon"
    BASKET = "basket"
    HAT = "hat"
    PET = "pet"
    TRAIL = "trail"
    POP = "pop"
    BACK = "back"


class Thing(NamedTuple):
    shelf: Shelf
    # Without one it is the usual look, which everyone has.
    name: str = ""
    price: int = 0

    @property
    def id(self) -> str:
        """Saves hold it, so it must never change."""
        return f"{self.shelf.value}-{self.name or 'usual'}"


# After changing a price, run `python -m tests.benchmarks.hangar`.
_PRICES: Mapping[Shelf, Mapping[str, int]] = {
    Shelf.BALLOON: {
        "stripes": 20,
        "strawberry": 40,
        "dots": 50,
        "ladybird": 60,
        "whale": 70,
        "heart": 75,
        "pumpkin": 80,
        "ice-cream": 85,
        "rainbow": 90,
        "bunch": 90,
        "cupcake": 120,
        "pufferfish": 140,
        "moon": 150,
        "octopus": 150,
        "gold": 150,
        "zeppelin": 160,
        "ufo": 160,
        "rocket": 160,
        "dinosaur": 160,
        "unicorn": 160,
        "dragon": 160,
    },
    Shelf.BASKET: {
        "teacup": 35,
        "flower-pot": 60,
        "boat": 75,
        "nest": 80,
        "watermelon": 90,
        "shoe": 120,
        "bathtub": 140,
        "train": 150,
        "racing-car": 160,
        "castle": 160,
        "pirate-ship": 160,
    },
    Shelf.HAT: {
        "party": 15,
        "chef": 45,
        "bunny-ears": 60,
        "cowboy": 70,
        "flower-crown": 75,
        "pirate": 80,
        "top-hat": 85,
        "antlers": 90,
        "firefighter": 90,
        "shark-fin": 120,
        "viking": 140,
        "propeller": 150,
        "wizard": 150,
        "crown": 160,
    },
    Shelf.PET: {
        "duck": 20,
        "frog": 55,
        "cat": 70,
        "bee": 80,
        "bunny": 85,
        "turtle": 90,
        "parrot": 140,
        "ghost": 150,
        "robot": 160,
        "axolotl": 160,
        "baby-dragon": 160,
    },
    Shelf.TRAIL: {
        "bubbles": 30,
        "leaves": 70,
        "hearts": 85,
        "music": 120,
        "rainbow": 150,
        "comet": 160,
    },
    Shelf.POP: {
        "streamers": 40,
        "feathers": 75,
        "flowers": 85,
        "splash": 120,
        "sweets": 140,
        "fireworks": 160,
    },
    Shelf.BACK: {"waves": 50, "checks": 65, "flowers": 80, "night": 90, "gold": 140},
}

THINGS = tuple(
    Thing(shelf, name, price) for shelf, prices in _PRICES.items() for name, price in prices.items()
)
THING_WITH_ID = {thing.id: thing for thing in THINGS}


def things_on(shelf: Shelf) -> list[Thing]:
    """The usual look, and then the rest from the cheapest."""
    on_sale = (thing for thing in THINGS if thing.shelf is shelf)
    return [Thing(shelf), *sorted(on_sale, key=lambda thing: thing.price)]
