"""Back to a seat after a reload. If it has gone, the title screen is none the wiser."""

from host.rooms.address import socket_address
from host.rooms.client import Status
from host.rooms.tickets import saved_ticket
from scenes.engine.app import App
from scenes.engine.base_scene import BaseScene
from scenes.online.entering import settle_in
from scenes.table.room.connection import Connection


def return_quietly(app: App) -> None:
    ticket = saved_ticket(app.host.storage)
    if ticket is None or socket_address(app.host.site_address(), ticket.server) != ticket.server:
        return
    connection = Connection(app, ticket.server)
    client = connection.client
    client.resume()

    def screens() -> list[BaseScene]:
        return [scene for scene in app.stack.scenes if not scene.overlay]

    # The seat takes the place of what the start opened, but not of what the player opens.
    at_the_start = screens()

    def poll(seconds: float) -> bool:
        client.poll(seconds)
        elsewhere = screens() != at_the_start
        if client.status is Status.CONNECTING and not elsewhere:
            return False
        app.every_frame.remove(poll)
        if client.status is Status.ONLINE and not elsewhere:
            connection.keep_polling()
            settle_in(connection)
        else:
            client.close()
        return True

    app.every_frame.append(poll)
