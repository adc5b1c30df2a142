"""Where a player's save keeps the games of the journey's stops, and the homework."""

from game.journey.stops import STOP_NAMED, Stop

HOMEWORK = "homework"
_PREFIX = "stop-"


def slot_of(stop: Stop) -> str:
    return _PREFIX + stop.id


def stop_in(slot: str) -> Stop | None:
    return STOP_NAMED.get(slot.removeprefix(_PREFIX)) if slot.startswith(_PREFIX) else None
