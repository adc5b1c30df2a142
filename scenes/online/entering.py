"""Making or joining a room: the wait for the server, and what to do if it says no or nothing."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from game.rooms.values import Reason, Setup, tidy_code
from host.rooms.address import Unreachable, socket_address
from host.rooms.client import RoomClient, Status
from host.rooms.tickets import Ticket, saved_ticket
from scenes.engine.app import App
from scenes.engine.ask_text import AskText
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.online.held_seat import HeldSeat
from scenes.online.hosting import ChooseReach
from scenes.online.invitation import is_local
from scenes.online.message import Message
from scenes.online.routes import InRoom
from scenes.table.room.connection import Connection
from scenes.table.room.words import address_words, reason_words
from sprites.widgets import icons
from sprites.widgets.file_icons import pencil

# Creates, joins or resumes.
RoomRequest = Callable[[RoomClient], object]
Arrival = Callable[[Connection], None]
_LONGEST_ADDRESS = 200


def arrive(connection: Connection) -> None:
    """Opens the screens of whatever kind of room this is."""
    connection.app.go(InRoom(connection))


def make_room(app: App, setup: Setup, then: Arrival = arrive) -> None:
    """Finds or starts a server, and opens a room. `then` must push a scene that holds it."""

    def request(client: RoomClient) -> None:
        client.create(setup, app.player.name, app.player.avatar)

    _minding_the_seat(
        app, partial(_offer_hosting if app.host.can_serve else enter, app, request), then
    )


def join_room(app: App, code: str) -> None:
    def request(client: RoomClient) -> None:
        client.join(code, app.player.name, app.player.avatar)

    _minding_the_seat(app, partial(enter, app, request), arrive, tidy_code(code))


def return_to(app: App, ticket: Ticket) -> None:
    enter(app, RoomClient.resume, server=ticket.server)


def settle_in(connection: Connection, then: Arrival = arrive) -> None:
    """Enters the room, so that a reload leads to the seat and not to the page's link."""
    host = connection.app.host
    if saved_ticket(host.storage):
        host.forget_link("room")
    then(connection)


def enter(
    app: App, request: RoomRequest, then: Arrival = arrive, server: str | None = None
) -> None:
    """Connects to `server`, or else to the one that was named, the game's own, or the page's."""
    host = app.host
    own = host.own_server.local_address if host.own_server else None
    address = socket_address(host.site_address(), server or host.named_server or own)
    if isinstance(address, Unreachable):
        app.stack.push(AskServer(app, request, then, address))
    else:
        app.stack.push(Entering(app, address, request, then))


def _minding_the_seat(
    app: App, go: Callable[[Arrival], None], then: Arrival, code: str = ""
) -> None:
    """Asks first, if the device has a seat in a room other than the one with this code."""
    ticket = saved_ticket(app.host.storage)
    if ticket is None or code.startswith(ticket.code):
        go(then)
        return

    def onward(give_up_seat: Callable[[], None]) -> None:
        def arrived(connection: Connection) -> None:
            give_up_seat()
            then(connection)

        go(arrived)

    app.stack.push(HeldSeat(app, ticket, onward, partial(return_to, app, ticket)))


def _offer_hosting(app: App, request: RoomRequest, then: Arrival) -> None:
    def elsewhere() -> None:
        app.stack.push(AskServer(app, request, then))

    app.stack.push(ChooseReach(app, partial(enter, app, request, then), elsewhere))


class AskServer(AskText):
    name = "room-server"

    def __init__(
        self,
        app: App,
        request: RoomRequest,
        then: Arrival,
        why: Unreachable = Unreachable.NO_SERVER,
    ) -> None:
        named = (app.host.named_server or "")[:_LONGEST_ADDRESS]
        super().__init__(app, _("Room server"), address_words(why), named, _LONGEST_ADDRESS)
        self._request, self._then = request, then

    def accept(self, text: str) -> str | None:
        address = socket_address(self.app.host.site_address(), text)
        if isinstance(address, Unreachable):
            return address_words(address)
        self.app.host.named_server = text or None
        self.app.stack.replace(Entering(self.app, address, self._request, self._then))
        return None


class Entering(Message):
    name = "room-entering"

    def __init__(self, app: App, address: str, request: RoomRequest, then: Arrival) -> None:
        super().__init__(app)
        self._request, self._then = request, then
        self.connection = Connection(app, address)
        self.connection.keep_polling()
        self._try()

    def _try(self) -> None:
        self._request(self.connection.client)
        self.wait(_("Looking for the room…"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        client = self.connection.client
        if client.room:
            self.app.stack.reset()
            settle_in(self.connection, self._then)
        elif self.waiting and client.ending:
            if client.ending is Reason.NO_ROOM:
                self.app.host.forget_link("room")
            choices = [Choice("ok", _("OK"), self.back, icons.tick)]
            if client.ending in (Reason.NO_ROOM, Reason.ORIGIN) and not self._is_the_pages:
                choices.append(self._other_server())
            self.complain(reason_words(client.ending), choices)
        elif self.waiting and client.status is not Status.CONNECTING:
            self.complain(self._silence(), self._remedies())

    @property
    def _is_the_pages(self) -> bool:
        return self.connection.address == socket_address(self.app.host.site_address())

    def _other_server(self) -> Choice:
        ask = partial(self.app.stack.replace, AskServer(self.app, self._request, self._then))
        return Choice("server", _("Room server"), ask, pencil)

    def _silence(self) -> str:
        if self._is_the_pages:
            return _("This site has no room server, or it is off. An adult can name another.")
        words = _("No room server answers at {address}. Are you on the same Wi-Fi?")
        return words.format(address=urlsplit(self.connection.address).netloc[:28])

    def _remedies(self) -> list[Choice]:
        app, request, then = self.app, self._request, self._then

        def host() -> None:
            app.stack.pop()
            _offer_hosting(app, request, then)

        choices = [
            Choice("retry", _("Try again"), self._try, icons.again),
            self._other_server(),
        ]
        if app.host.can_serve and is_local(self.connection.address):
            choices.append(Choice("host", _("Host here"), host, icons.home))
        return choices
