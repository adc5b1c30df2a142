"""The routes that carry a connection. Every start imports this, so it loads nothing of rooms."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from scenes.engine.routes import Route

if TYPE_CHECKING:
    from scenes.table.room.connection import Connection


@dataclass(frozen=True)
class InRoom(Route):
    """The screens of the room that has just let this device in: a table's, or a class's."""

    connection: "Connection"


@dataclass(frozen=True)
class BookClassAnswers(Route):
    """Puts the last answers of a class that its teacher is leaving into the class book."""

    connection: "Connection"
