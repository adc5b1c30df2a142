"""The device's players, a page of faces at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from game.progress.player import Player
from scenes.engine.pager import Pager
from scenes.table.characters import drawable_name
from sprites.characters.avatars import AVATARS
from sprites.engine.box import Box
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SMALLEST_TEXT
from sprites.widgets.buttons import face_button

# So few need no pages.
FEW = 4


def player_faces(
    ui: Ui,
    box: Box,
    pager: Pager,
    players: Sequence[Player],
    pick: Callable[[Player], None],
    chosen: str | None = None,
) -> None:
    """Draws a button for each player. With nobody `chosen`, the keyboard starts on the first."""
    if len(players) <= FEW:
        cells = list(zip(players, box.tiles(len(players), 0.9, GAP, 150), strict=True))
    else:
        cells = pager.cells(ui, box, players, 92, clamp(box.h * 0.25, 72, 100))
    for player, place in cells:
        name = drawable_name(player.name, player.avatar, (place.w - 8) / (SMALLEST_TEXT + 1))
        control = Control(
            player.id,
            place,
            player.name or name,
            partial(pick, player),
            chosen=player.id == chosen if chosen else None,
            default=not chosen and player is cells[0][0],
        )
        face_button(ui, control, AVATARS[player.avatar], name)
