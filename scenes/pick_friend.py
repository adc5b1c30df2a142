"""Who takes the other seat: another player on this device, or a guest."""

from collections.abc import Callable, Sequence
from functools import partial

from game.progress.player import Player
from game.pushpop.sitting import Seat
from scenes.app import App
from scenes.cast import drawable_name
from scenes.i18n import _
from scenes.page import page
from scenes.pager import Pager
from scenes.scene import Scene
from sprites.faces import AVATARS
from sprites.ui import Control, Ui
from sprites.widgets import face_button


class PickFriend(Scene):
    name = "pick-friend"

    def __init__(self, app: App, players: Sequence[Player], pick: Callable[[Seat], None]) -> None:
        super().__init__(app)
        self._players, self._pick, self._pager = [None, *players], pick, Pager()

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Who is playing with you?"))
        for player, box in self._pager.cells(ui, room, self._players, 96, 92):
            if player is None:
                guest = Control(
                    "guest", box, _("A guest"), partial(self._pick, Seat()), default=True
                )
                face_button(ui, guest, AVATARS[9], guest.label)
                continue
            name = drawable_name(player.name, player.avatar)
            pick = partial(self._pick, Seat(player=player.id))
            face_button(
                ui, Control(player.id, box, player.name or name, pick), AVATARS[player.avatar], name
            )
