"""On a phone: the child's homework goes to the teacher by itself."""

from game.rooms.actions import MAX_RECEIPTS, HandIn
from game.rooms.values import ACTIVITIES_ADDED
from scenes.homework.handing_in import receipts_of
from scenes.table.room.connection import Connection


def hand_in(connection: Connection) -> None:
    """Call it once the current player is the child who has claimed the name."""
    if connection.room.revision >= ACTIVITIES_ADDED:
        for receipt in receipts_of(connection.app)[:MAX_RECEIPTS]:
            connection.act(HandIn(receipt))
