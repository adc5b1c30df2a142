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
        "dots": 60,
        "ladybird": 65,
        "whale": 70,
        "heart": 70,
        "pumpkin": 75,
        "ice-cream": 80,
        "rainbow": 80,
        "bunch": 80,
        "cupcake": 80,
        "pufferfish": 80,
        "moon": 135,
        "octopus": 135,
        "gold": 135,
        "zeppelin": 135,
        "ufo": 135,
        "rocket": 135,
        "dinosaur": 135,
        "unicorn": 135,
        "dragon": 135,
    },
    Shelf.BASKET: {
        "teacup": 35,
        "flower-pot": 65,
        "boat": 70,
        "nest": 75,
        "watermelon": 80,
        "shoe": 80,
        "bathtub": 80,
        "train": 135,
        "racing-car": 135,
        "castle": 135,
        "pirate-ship": 135,
    },
    Shelf.HAT: {
        "party": 15,
        "chef": 45,
        "bunny-ears": 65,
        "cowboy": 70,
        "flower-crown": 70,
        "pirate": 75,
        "top-hat": 80,
        "antlers": 80,
        "firefighter": 80,
        "shark-fin": 80,
        "viking": 80,
        "propeller": 135,
        "wizard": 135,
        "crown": 135,
    },
    Shelf.PET: {
        "duck": 20,
        "frog": 60,
        "cat": 70,
        "bee": 75,
        "bunny": 80,
        "turtle": 80,
        "parrot": 80,
        "ghost": 135,
        "robot": 135,
        "axolotl": 135,
        "baby-dragon": 135,
    },
    Shelf.TRAIL: {
        "bubbles": 30,
        "leaves": 70,
        "hearts": 80,
        "music": 80,
        "rainbow": 135,
        "comet": 135,
    },
    Shelf.POP: {
        "streamers": 40,
        "feathers": 70,
        "flowers": 80,
        "splash": 80,
        "sweets": 80,
        "fireworks": 135,
    },
    Shelf.BACK: {"waves": 60, "checks": 65, "flowers": 75, "night": 80, "gold": 80},
}

THINGS = tuple(
    Thing(shelf, name, price) for shelf, prices in _PRICES.items() for name, price in prices.items()
)


def things_on(shelf: Shelf) -> list[Thing]:
    """The usual look, and then the rest from the cheapest."""
    on_sale = (thing for thing in THINGS if thing.shelf is shelf)
    return [Thing(shelf), *sorted(on_sale, key=lambda thing: thing.price)]
