"""What the tours of a class's rooms share."""

import tempfile
from pathlib import Path

from host.rooms.client import Status
from server.access import Access
from tests.scenes.online.online import client_of, online
from tests.scenes.tours import classroom
from tests.server.network import Network


class RoomTour:
    """Each part takes the server and a new device. Only a projector's are held to its rules."""

    def __init__(self, on_the_projector, on_a_phone):
        self._parts = [(each, True) for each in on_the_projector]
        self._parts += [(each, False) for each in on_a_phone]
        self._is_projector = False

    def __call__(self, open_game):
        with tempfile.TemporaryDirectory() as home:
            # So that each teacher has a class book of their own.
            net = Network(Path(home)).start(access=Access(behind_proxy=True))
            try:
                for part, is_projector in self._parts:
                    self._is_projector = is_projector
                    size = (1280, 720) if is_projector else (412, 780)
                    yield from part(net, online(net, open_game, size=size))
            finally:
                net.close()

    def faults(self, ui, frame):
        return classroom.faults(ui, frame) if self._is_projector else ()


def cut_off(game, name):
    """A stop with no Wi-Fi, after which the device is back in its room."""
    game.app.host.lose_wifi()
    game.wait(2)
    assert game.scene.connection.reconnecting
    yield name, game
    game.app.host.cut_off = False
    game.until(lambda: client_of(game).status is Status.ONLINE)
    game.settle()
