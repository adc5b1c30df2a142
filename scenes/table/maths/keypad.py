"""The game's own number keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scenes.engine.i18n import _
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, button

_GAP = 5
# Each letter is a key, and covers the cells that it is written in.
_LIKE_A_PHONE = ("123e", "456h", "789b", "00kk")
_IN_FIVES = ("12345", "67890", "bhekk")
_TALL_ENOUGH = 4 * 52


class KeypadActions(NamedTuple):
    # Gets a digit of the keypad, or any one character from a keyboard.
    type: Callable[[str], None]
    erase: Callable[[], None]
    ok: Callable[[], None]
    help: Callable[[], None] | None = None
    back: Callable[[], None] | None = None


def keypad(ui: Ui, box: Box, actions: KeypadActions) -> Box:
    """Returns the place of the OK key."""
    rows = _LIKE_A_PHONE if box.h >= _TALL_ENOUGH else _IN_FIVES
    letters = "".join(rows)
    places: dict[str, Box] = {}
    for letter, cell in zip(letters, box.grid(len(letters), len(rows[0]), _GAP), strict=True):
        places[letter] = places.get(letter, cell).joined(cell)
    for digit in "1234567890":
        type_it = partial(actions.type, digit)
        key = Control(f"key{digit}", places[digit], digit, type_it, keys=(digit,), repeats=True)
        button(ui, key, size=28)
    ui.type_in_number = actions.type
    keys = "backspace", "delete"
    erase = Control("erase", places["e"], _("Erase"), actions.erase, keys=keys, repeats=True)
    button(ui, erase, DARK, icons.erase)
    if actions.help:
        button(
            ui,
            Control("help", places["h"], _("Help"), actions.help, keys=("h", "?")),
            DARK,
            icons.bulb,
        )
    if actions.back:
        button(ui, Control("other-move", places["b"], _("Back"), actions.back), DARK, icons.back)
    button(ui, Control("ok", places["k"], _("OK"), actions.ok, default=True), MAIN, size=26)
    return places["k"]
