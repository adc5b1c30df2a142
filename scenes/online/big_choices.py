"""A menu of a few big buttons, for the screens of rooms."""

from collections.abc import Sequence

from scenes.engine.dialog import Choice
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import fit
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, SEAT_COLOURS
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import MAIN, PLAIN, tile

_LINE_SIZE = 16


def big_choices(ui: Ui, box: Box, choices: Sequence[tuple[Choice, str]]) -> None:
    """Buttons with a line each that explains them, where it fits. The first is the default."""
    across = 2 if not ui.portrait and box.h < len(choices) * 72 else 1
    down = -(-len(choices) // across)
    places = box.at_most(520 * across, down * 104).grid(len(choices), across, GAP)
    for index, ((choice, line), place) in enumerate(zip(choices, places, strict=True)):
        label = f"{choice.label}. {line}"
        control = Control(choice.id, place, label, choice.action, default=not index)
        face = tile(ui, control, PLAIN if index else MAIN).inset(10, 4)
        mark, words = face.cut_left(min(60, face.h, face.w * 0.2), 10)
        if choice.icon:
            icon_disc(ui, choice.icon, SEAT_COLOURS[index % len(SEAT_COLOURS)], mark.centre, mark.w)
        title, below = words.cut_top(words.h * 0.48)
        has_room = not fit(line, below.w, below.h, _LINE_SIZE).clipped
        ui.text(choice.label, title if has_room else words, 25, align=LEFT)
        if has_room:
            ui.text(line, below, _LINE_SIZE, align=LEFT)
