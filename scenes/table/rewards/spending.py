"""Tells a child, in a picture, that their coins will buy something."""

from collections.abc import Callable

from game.hangar.shop import affordable
from game.hangar.things import Shelf
from game.progress.player import Player
from scenes.engine.i18n import _
from sprites.characters.thumbnails import thing_art
from sprites.engine.ambient import pulse
from sprites.engine.box import Box
from sprites.engine.group import moving
from sprites.engine.ui import Control, Ui
from sprites.props import coin
from sprites.widgets.buttons import tile


def hangar_button(ui: Ui, box: Box, player: Player, go: Callable[[], object]) -> None:
    """For a square box. It shows the dearest thing within reach, and is left out if none is."""
    things = (thing for thing in affordable(player) if thing.shelf is not Shelf.BACK)
    if thing := max(things, key=lambda each: each.price, default=None):
        face = tile(ui, Control("hangar", box, _("You can buy something!"), go))
        size = round(min(face.w, face.h) * 0.8)
        ui.put(thing_art(thing.shelf.value, thing.name, size), face.centre)
        ui.put(moving(coin(24), pulse(0.12, 1.6)), (face.right - 5, face.y + 5))
