"""The desktop game becomes the room server."""

from collections.abc import Callable
from functools import partial

from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import Projected, class_page
from scenes.online.big_choices import big_choices
from scenes.online.message import Message
from sprites.engine.lettering import can_draw
from sprites.engine.ui import Ui
from sprites.widgets import icons
from sprites.widgets.class_icons import screen
from sprites.widgets.file_icons import pencil

_LONGEST_CAUSE = 90


class ChooseReach(Projected):
    name = "room-reach"

    def __init__(
        self, app: App, ready: Callable[[str], None], elsewhere: Callable[[], None]
    ) -> None:
        """`ready` is given the server's address."""
        super().__init__(app)
        self._ready, self._elsewhere = ready, elsewhere

    def _serve(self, to_network: bool) -> None:
        self.app.host.serve(to_network)
        self.app.stack.push(Starting(self.app, self._ready))

    def project(self, ui: Ui) -> None:
        here = Choice("local", _("This computer only"), partial(self._serve, False), screen)
        network = Choice("network", _("This network"), partial(self._serve, True), icons.people)
        other = Choice("server", _("Another server"), self._elsewhere, pencil)
        big_choices(
            ui,
            class_page(self, ui, _("Who can join?")),
            [
                (here, _("Other windows here. Phones can’t join.")),
                (network, _("Phones and computers on the same Wi-Fi.")),
                (other, _("Use a room server that is already on.")),
            ],
        )


class Starting(Message):
    name = "room-starting"

    def __init__(self, app: App, ready: Callable[[str], None]) -> None:
        super().__init__(app)
        self._ready = ready
        self.wait(_("Starting the room server…"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        server = self.app.host.own_server
        if server is None or not self.waiting:
            return
        server.poll()
        if server.stopped:
            why = "".join(filter(can_draw, server.why[:_LONGEST_CAUSE]))
            words = _("The room server could not start.")
            self.complain(f"{words} {why}", [Choice("ok", _("OK"), self.back, icons.tick)])
        elif server.local_address:
            self.app.stack.pop()
            self._ready(server.local_address)
