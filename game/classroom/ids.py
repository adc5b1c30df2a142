"""The ids of pupils, classes and pieces of work. All have the form of a player's."""

from random import Random
from typing import Annotated

from game.core.chance import derive
from game.core.codec import Matching
from game.progress.player import PLAYER_ID

ID_DIGITS, ID_PATTERN = 12, PLAYER_ID.pattern
Id = Annotated[str, Matching(ID_PATTERN, "twelve hexadecimal digits")]


def random_id(rng: Random) -> str:
    return f"{rng.getrandbits(4 * ID_DIGITS):0{ID_DIGITS}x}"


def derived_id(seed: int, *purpose: object) -> str:
    """The same on every device, and after every restart."""
    return f"{derive(seed, *purpose):064x}"[:ID_DIGITS]


def id_after(taken: str) -> str:
    return f"{(int(taken, 16) + 1) % 16**ID_DIGITS:0{ID_DIGITS}x}"
