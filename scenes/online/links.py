"""The way into a room as the game starts. Every start runs this, so it imports almost nothing."""

from host.storage import StorageError
from scenes.engine.app import App

# The names under which host.rooms keeps a seat, and a class list's undelivered changes.
TICKET, AMENDMENTS = "room-ticket", "class-amendments"


def follow_link(app: App, room: str | None, server: str | None, to_seat: bool = True) -> None:
    """With no room, it goes back to a seat that a reload interrupted, if `to_seat`."""
    app.host.named_server = server or None
    if _has(app, AMENDMENTS):
        from scenes.classroom.phones.delivering import Delivery

        Delivery(app)
    if room:
        from scenes.online.entering import join_room

        join_room(app, room)
    elif to_seat and _has(app, TICKET):
        from scenes.online.returning import return_quietly

        return_quietly(app)


def _has(app: App, name: str) -> bool:
    try:
        return app.host.storage.read(name) is not None
    except StorageError:
        return False
