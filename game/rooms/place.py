"""A player's own work in a room's game, saved so that a reload neither loses nor repeats a sum."""

from typing import Any, NamedTuple

from game.core.codec import Format
from game.core.work import Work

_MOST_SEATS = 8


class Place(NamedTuple):
    code: str
    # The game's number in that room.
    game: int
    work: Work = Work()


def _from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    """That said how far the sums were booked, but not for which seat."""
    return old | {"work": {"earned": [{"booked": old["booked"]}] * _MOST_SEATS}}


# Its name is also its slot among a player's saved games.
PLACE = Format("room", Place, [_from_version_1])
