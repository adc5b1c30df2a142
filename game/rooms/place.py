"""How far a player has got in a room's game, saved so that a reload asks each sum once."""

from typing import Any, NamedTuple

from game.core import codec
from game.errors import MalformedError

KIND, VERSION = "room", 1


class Place(NamedTuple):
    code: str
    game: int
    # How many of the game's moments are booked to the player. Its result counts as one more.
    booked: int


def to_json(place: Place) -> dict[str, Any]:
    return {"kind": KIND, "version": VERSION, **place._asdict()}


def from_json(fields: dict[str, Any]) -> Place:
    """Raises PushPopError."""
    if (fields.get("kind"), fields.get("version")) != (KIND, VERSION):
        raise MalformedError("this is not a place in a room that this PushPop can read")
    place: Place = codec.decode(Place, fields, strict=False)
    return place
