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
        "ladybird": 55,
        "whale": 60,
        "heart": 60,
        "pumpkin": 65,
        "ice-cream": 70,
        "rainbow": 70,
        "bunch": 70,
        "cupcake": 75,
        "pufferfish": 80,
        "moon": 110,
        "octopus": 110,
        "gold": 110,
        "zeppelin": 120,
        "ufo": 120,
        "rocket": 120,
        "dinosaur": 120,
        "unicorn": 120,
        "dragon": 120,
    },
    Shelf.BASKET: {
        "teacup": 35,
        "flower-pot": 55,
        "boat": 60,
        "nest": 65,
        "watermelon": 70,
        "shoe": 75,
        "bathtub": 80,
        "train": 110,
        "racing-car": 120,
        "castle": 120,
        "pirate-ship": 120,
    },
    Shelf.HAT: {
        "party": 15,
        "chef": 45,
        "bunny-ears": 55,
        "cowboy": 60,
        "flower-crown": 60,
        "pirate": 65,
        "top-hat": 70,
        "antlers": 70,
        "firefighter": 70,
        "shark-fin": 75,
        "viking": 80,
        "propeller": 110,
        "wizard": 110,
        "crown": 120,
    },
    Shelf.PET: {
        "duck": 20,
        "frog": 50,
        "cat": 60,
        "bee": 65,
        "bunny": 70,
        "turtle": 70,
        "parrot": 80,
        "ghost": 110,
        "robot": 120,
        "axolotl": 120,
        "baby-dragon": 120,
    },
    Shelf.TRAIL: {
        "bubbles": 30,
        "leaves": 60,
        "hearts": 70,
        "music": 75,
        "rainbow": 110,
        "comet": 120,
    },
    Shelf.POP: {
        "streamers": 40,
        "feathers": 60,
        "flowers": 70,
        "splash": 75,
        "sweets": 80,
        "fireworks": 120,
    },
    Shelf.BACK: {"waves": 50, "checks": 55, "flowers": 65, "night": 70, "gold": 80},
}

THINGS = tuple(
    Thing(shelf, name, price) for shelf, prices in _PRICES.items() for name, price in prices.items()
)
THING_WITH_ID = {thing.id: thing for thing in THINGS}


def things_on(shelf: Shelf) -> list[Thing]:
    """The usual look, and then the rest from the cheapest."""
    on_sale = (thing for thing in THINGS if thing.shelf is shelf)
    return [Thing(shelf), *sorted(on_sale, key=lambda thing: thing.price)]
