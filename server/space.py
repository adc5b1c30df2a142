"""Whether a server has space for another room. Abandoned tables give way."""

from collections.abc import Iterable, Sequence

from game.rooms.values import Kind, Reason, RefusedError
from server.limits import Limits
from server.open_room import OpenRoom


def make_space(rooms: Iterable[OpenRoom], kind: Kind, address: str, limits: Limits) -> None:
    """Closes one table if need be. Raises RefusedError if none has been empty for long enough."""
    everyones = [each for each in rooms if not each.ending]
    own = [each for each in everyones if each.address == address]
    own_tables = _tables(own)
    abandoned = [each for each in own_tables if each.empty_for >= limits.own_abandoned]
    if kind is not Kind.CLASS and len(own_tables) >= limits.tables_per_address:
        _close_one(abandoned, f"one address may have {limits.tables_per_address} tables open")
    elif len(own) >= limits.rooms_per_address:
        _close_one(abandoned, f"one address may have {limits.rooms_per_address} rooms open")
    elif len(everyones) >= limits.rooms:
        abandoned += [each for each in _tables(everyones) if each.empty_for >= limits.any_abandoned]
        _close_one(abandoned, f"this server holds {limits.rooms} rooms")


def _tables(rooms: Iterable[OpenRoom]) -> list[OpenRoom]:
    return [each for each in rooms if each.room.setup.kind is not Kind.CLASS]


def _close_one(abandoned: Sequence[OpenRoom], limit: str) -> None:
    if not abandoned:
        raise RefusedError(Reason.SERVER_FULL, limit)
    # A game under way goes last.
    least_missed = max(abandoned, key=lambda each: (not each.room.is_playing, each.empty_for))
    least_missed.close(Reason.EXPIRED)
