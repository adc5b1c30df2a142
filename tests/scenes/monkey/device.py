"""The monkey's computer, and what there is to type or to drop on its window."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from game.classroom.roster.code import progress_code
from game.classroom.roster.standing import standing_of
from host.base import NoSocket
from host.saves.formats import PLAYER_EXPORT
from tests.game.classroom.roster.classes import NAMES, some_player
from tests.scenes.driver import ListeningHost

SAMPLES = Path(__file__).parents[2] / "samples"
# Nothing listens here, and nothing is dialled: the name only picks the server in this process.
PAGE = "http://127.0.0.1:8000/"
ROOMS = "ws://127.0.0.1:8000/rooms"
SCRAPS = [*"0123456789", *"abcdhmnptru?.", "12", "明", "Zoë\n=1+1", "\x00", " ", "👩‍👧", "W" * 70]
# What a screen's text box is hoping for.
WANTED = {
    "enter-code": ["P200-56VQ", f"{PAGE}?code=P200-56VQ&hide=rummy21"],
    "room-server": [PAGE, PAGE, "school.example"],
    "class-address": ["school.example/maths/", PAGE],
    "paste-names": ["\n".join(["Class 3B", *NAMES[:6]]), "López, Ana\nNg, Bo\nSari, Dewi"],
    "take-in": [progress_code(standing_of(some_player(number))) for number in range(3)],
}
FILES = {
    "ayu.pushpop.json": (SAMPLES / "player-v1.pushpop.json").read_bytes(),
    "max.pushpop.json": PLAYER_EXPORT.seal(replace(some_player(9), name="Maximiliana")).encode(),
    "class.xlsx": (SAMPLES / "class-list.xlsx").read_bytes(),
    "commas.csv": "Widiastuti Maharani, Wayan\nLópez, Ana\nNg, Bo\n".encode(),
    "junk.csv": b"\xd0\xcf\x11\xe0",
}


class Device(ListeningHost):
    """It opens no real socket and starts no process, whatever is typed or pressed."""

    def __init__(self, storage, server, in_page):
        super().__init__()
        self.storage = storage or self.storage
        self.can_serve, self._in_page = not in_page, in_page
        self._server, self._sockets = server, []
        self.offline = False
        self.downloads = self._downloads
        self.downloads.mkdir(exist_ok=True)
        for name, data in FILES.items():
            if not (self.downloads / name).exists():
                (self.downloads / name).write_bytes(data)

    def announce(self, text):
        text.encode()

    def nearby_files(self, suffix):
        """Not by age, which no seed decides."""
        return sorted(super().nearby_files(suffix))

    def site_address(self):
        return PAGE if self._in_page else None

    def open_socket(self, address):
        if self.offline or address != ROOMS:
            return NoSocket()
        self._sockets.append(self._server.connect())
        return self._sockets[-1]

    def hang_up(self):
        while self._sockets:
            self._sockets.pop().close()

    def serve(self, to_network):
        self.own_server = SimpleNamespace(
            local_address=PAGE,
            address="http://192.0.2.20:8000/" if to_network else None,
            has_site=True,
            why="",
            stopped=False,
            poll=lambda: False,
        )
