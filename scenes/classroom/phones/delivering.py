"""Tells the room servers, in the background, of changes to the class list."""

from functools import partial

from host.rooms.amending import Courier, waiting_deliveries
from scenes.engine.app import App

# After these, the changes wait for the next change, start or class.
_TRIES = 3


def courier_to(app: App, server: str, class_id: str) -> Courier:
    return Courier(partial(app.host.open_socket, server), app.host.storage, server, class_id)


class Delivery:
    def __init__(self, app: App) -> None:
        self._app = app
        # Whether a server could not be told.
        self.failed = False
        self._couriers = [courier_to(app, *each) for each in waiting_deliveries(app.host.storage)]
        if self._couriers:
            app.every_frame.append(self._poll)

    def _poll(self, seconds: float) -> bool:
        for courier in tuple(self._couriers):
            courier.poll(seconds)
            if not courier.undelivered or courier.failures >= _TRIES:
                self.failed |= bool(courier.undelivered)
                courier.close()
                self._couriers.remove(courier)
        if not self._couriers:
            self._app.every_frame.remove(self._poll)
        return self.failed
