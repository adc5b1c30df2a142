"""A device holds one seat, so the way into another room asks about that seat first."""

from collections.abc import Callable
from functools import partial

from game.rooms.values import Kind
from host.rooms.client import Status
from host.rooms.tickets import Ticket, saved_ticket
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.online.message import Message
from scenes.online.routes import BookClassAnswers
from scenes.table.room.connection import Connection
from sprites.widgets import icons

# Leads to the other room. It calls what it is given once that room has let the device in.
Onward = Callable[[Callable[[], None]], None]
_PATIENCE_SECONDS = 4.0


class HeldSeat(Message):
    """Asks whether to give up a seat that is still held. It is kept until there is another."""

    name = "room-held-seat"

    def __init__(
        self, app: App, ticket: Ticket, onward: Onward, go_back: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._ticket, self._onward, self._go_back = ticket, onward, go_back
        self._waited = 0.0
        self.connection = Connection(app, ticket.server)
        self.connection.keep_polling()
        self.connection.client.resume()
        self.wait(_("Looking for the room…"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._waited += seconds
        connecting = self.connection.client.status is Status.CONNECTING
        if not self.waiting or (connecting and self._waited < _PATIENCE_SECONDS):
            return
        if saved_ticket(self.app.host.storage) is None:
            self.app.stack.pop()
            self._onward(lambda: None)
        else:
            self._ask()

    @property
    def _teaches(self) -> bool:
        room = self.connection.client.room
        return room is not None and room.setup.kind is Kind.CLASS and room.is_host

    def _ask(self) -> None:
        if self._teaches:
            words = _("Your class is still open in room {code}. Close it, and go to the new room?")
            back = _("Back to my class")
        else:
            words = _("You have a seat in room {code}. Give it up, and go to the new room?")
            back = _("Back to my seat")
        choices = [
            Choice("return", back, self._return, icons.play),
            Choice("switch", _("New room"), partial(self._onward, self._give_up), icons.onward),
        ]
        self.ask(words.format(code=self._ticket.code), choices)

    def _return(self) -> None:
        self.connection.client.close()
        self.app.stack.pop()
        self._go_back()

    def _give_up(self) -> None:
        if self._teaches:
            self.app.go(BookClassAnswers(self.connection))
        self.connection.client.leave()
