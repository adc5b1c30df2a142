"""The way into a room as the game starts. Every start runs this, so it imports almost nothing."""

from host.storage import StorageError
from scenes.app import App

# The name that host.rooms.tickets keeps a seat under.
TICKET = "room-ticket"


def follow_link(app: App, room: str | None, server: str | None) -> None:
    """With no room, it goes back to a seat that a reload interrupted."""
    app.host.named_server = server or None
    if room:
        from scenes.rooms.entering import join_room

        join_room(app, room)
    elif _has_ticket(app):
        from scenes.rooms.returning import return_quietly

        return_quietly(app)


def _has_ticket(app: App) -> bool:
    try:
        return app.host.storage.read(TICKET) is not None
    except StorageError:
        return False
