"""Who takes the other seat: another player on this device, or a guest."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.session import Seat
from game.progress.player import Player
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.table.characters import drawable_name, guest_rider, own_rider
from sprites.characters.avatars import AVATARS, empty_seat
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS, SMALLEST_TEXT
from sprites.widgets.buttons import face_button
from sprites.widgets.fleet import fleet

# So few leave room for a picture.
_FEW = 6


class PickFriend(Menu):
    name = "pick-friend"

    def __init__(self, app: App, players: Sequence[Player], pick: Callable[[Seat], None]) -> None:
        super().__init__(app)
        self._players, self._pick, self._pager = [None, *players], pick, Pager()

    def draw(self, ui: Ui) -> None:
        room, count = page(self, ui, _("Who is playing with you?")), len(self._players)
        if count > _FEW:
            cells = self._pager.cells(ui, room, self._players, 96, 92)
        else:
            if ui.portrait:
                picture, room = room.cut_top(room.h * 0.46, GAP)
            else:
                picture, room = room.cut_left(room.w * 0.4, GAP)
            self._draw_balloons(ui, picture)
            cells = list(zip(self._players, room.tiles(count, 1, GAP, 170), strict=True))
        for player, box in cells:
            self._draw_candidate(ui, player, box)

    def _draw_balloons(self, ui: Ui, box: Box) -> None:
        """Draws the player's balloon, and one that waits for a rider."""
        waiting = Rider("?", empty_seat, SEAT_COLOURS[1])
        fleet(ui, [own_rider(self.app.player), waiting], box.at_most(360), Mood.HAPPY)

    def _draw_candidate(self, ui: Ui, player: Player | None, box: Box) -> None:
        if player is None:
            guest = Control("guest", box, _("A guest"), partial(self._pick, Seat()), default=True)
            face_button(ui, guest, guest_rider(1, [own_rider(self.app.player)]).head, guest.label)
            return
        name = drawable_name(player.name, player.avatar, (box.w - 8) / (SMALLEST_TEXT + 1))
        pick = partial(self._pick, Seat(player=player.id))
        control = Control(player.id, box, player.name or name, pick)
        face_button(ui, control, AVATARS[player.avatar], name)
