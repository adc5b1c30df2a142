"""Keeps a device in touch with its room, whatever scene is on top."""

from collections.abc import Callable
from functools import partial

from game.core.rulebook import Decision
from game.progress.outfit import Outfit
from game.rooms.actions import Action, Dress, Solve, SolveExact
from game.rooms.news import RoomView
from game.rooms.values import (
    CLASS_ADDITIONS,
    OUTFITS_ADDED,
    STAR_HUNT_ADDED,
    Activity,
    Kind,
    Reason,
)
from host.rooms.client import RoomClient, Status
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import CORNER_H, between_corners
from scenes.table.room.news import draw_news
from scenes.table.room.words import reason_words
from sprites.engine.box import Box
from sprites.engine.ui import Ui

# A shorter break is mended before anyone needs to know.
_QUIET_SECONDS = 1.0


class Connection:
    """A device's link to a room. It lasts while a scene on the stack has it as `connection`.

    Then it hangs up and keeps the seat. If the room ends it, the game goes home and says why.
    """

    def __init__(self, app: App, address: str) -> None:
        self.app, self.address = app, address
        self.client = RoomClient(partial(app.host.open_socket, address), app.host.storage, address)
        # Called whenever the client has changed.
        self.watchers: list[Callable[[], None]] = []
        self.on_refusal: Callable[[Action, Reason], None] = self.tell_refusal
        self._broken_for = 0.0
        # Whether what is still unsent was made before the connection, or the page, came back.
        self._is_held_up = True
        # The last that was sent, so that one which is refused is not sent for ever.
        self._outfit_sent: Outfit | None = None

    @property
    def room(self) -> RoomView:
        """The room. Ask only once it has let this device in."""
        assert self.client.room
        return self.client.room

    @property
    def reconnecting(self) -> bool:
        return self._broken_for > _QUIET_SECONDS

    @property
    def unsent_words(self) -> str:
        """For an answer that the network is holding up. Else empty."""
        if self.reconnecting and self.client.unsent:
            return _("Your answer is kept. It will be sent when the connection is back.")
        return ""

    @property
    def has_additions(self) -> bool:
        """Whether the server knows every action of a class."""
        return self.room.revision >= CLASS_ADDITIONS

    def serves(self, kind: Kind) -> bool:
        """Whether the server knows this game."""
        return kind is not Kind.STARHUNT or self.room.revision >= STAR_HUNT_ADDED

    @property
    def is_class(self) -> bool:
        return self.room.setup.kind is Kind.CLASS

    @property
    def is_at_once(self) -> bool:
        return self.room.setup.activity is Activity.AT_ONCE

    @property
    def is_on_screen(self) -> bool:
        return any(getattr(scene, "connection", None) is self for scene in self.app.stack.scenes)

    def keep_polling(self) -> None:
        self.app.every_frame.append(self._poll)

    def act(self, action: Action) -> None:
        """Sends an action, unless the same one is already on its way."""
        if action not in self.client.pending:
            self.client.act(action)

    def leave(self) -> None:
        """Give up the seat, and go home."""
        self.client.leave()
        self.app.stack.reset()

    def tell_refusal(self, action: Action, reason: Reason) -> None:
        # Usually the screen shows well enough that the game has moved on.
        if reason is not Reason.OUT_OF_TURN:
            self.app.notices.append(reason_words(reason))
        elif self._is_held_up and isinstance(action, Decision | Solve | SolveExact):
            self._is_held_up = False
            words = _("The connection was down, and the game moved on before your answer arrived.")
            self.app.notices.append(words)

    def draw_status(self, ui: Ui, room: Box | None = None) -> None:
        """Draws the link's state in `room`, or else over a page's title. Call it last."""
        if self.reconnecting:
            title = between_corners(ui.box.inset(12).cut_top(CORNER_H)[0])
            draw_news(ui, _("Reconnecting…"), room or title)

    def _poll(self, seconds: float) -> bool:
        app, client = self.app, self.client
        if not self.is_on_screen:
            client.close()
            app.every_frame.remove(self._poll)
            return False
        changed = client.poll(seconds) | self._time_break(seconds)
        if server := app.host.own_server:
            changed |= server.poll()
        for action, reason in client.take_refusals():
            self.on_refusal(action, reason)
        is_online = client.status is Status.ONLINE
        if is_online:
            self._dress()
        self._is_held_up = not is_online or (self._is_held_up and bool(client.unsent))
        if client.room and client.ending:
            app.stack.reset()
            app.notices.append(reason_words(client.ending))
        elif changed:
            for watcher in tuple(self.watchers):
                watcher()
        return changed

    def _dress(self) -> None:
        """An action of its own, as an older server would refuse a greeting that held an outfit."""
        room, outfit = self.room, self.app.player.preferences.outfit
        is_wanted = room.revision >= OUTFITS_ADDED and not self.is_class
        if is_wanted and outfit not in (room.you.outfit, self._outfit_sent):
            self._outfit_sent = outfit
            self.act(Dress(outfit))

    def _time_break(self, seconds: float) -> bool:
        """Returns whether `reconnecting` has changed."""
        before, broken = self.reconnecting, self.client.status is Status.RECONNECTING
        self._broken_for = self._broken_for + seconds if broken else 0
        if self.reconnecting and not before:
            self.app.host.announce(_("Reconnecting…"))
        return self.reconnecting != before
