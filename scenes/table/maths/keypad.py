"""The game's own number keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scenes.engine.i18n import MINUS, N_, _
from sprites.engine.box import Box
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import TARGET
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, SOFT, button, icon_button
from sprites.widgets.icons import Icon

_GAP = 5
# Each letter is a key, and covers the cells that it is written in.
_LIKE_A_PHONE = ("123e", "456h", "789b", "00kk")
_IN_FIVES = ("12345", "67890", "bhekk")
_IN_SIXES = ("12345e", "67890k")
# The same, with a key for a minus or a decimal mark.
_WITH_EXTRA_KEY: dict[tuple[str, ...], tuple[str, ...]] = {
    _LIKE_A_PHONE: ("123e", "456h", "789b", "x0kk"),
    _IN_FIVES: ("12345", "67890", "bhxek"),
    _IN_SIXES: ("12345xe", "67890kk"),
}
# The least heights for four rows, and for three.
_TALL, _MIDDLING = 4 * 52, 150


class HelpKey(NamedTuple):
    # Translate it where it is shown.
    label: str = N_("Help")
    icon: Icon = icons.bulb


class KeypadActions(NamedTuple):
    # Gets a key of the keypad, or any one character from a keyboard.
    type: Callable[[str], None]
    erase: Callable[[], None]
    ok: Callable[[], None]
    help: Callable[[], None] | None = None
    back: Callable[[], None] | None = None
    help_key: HelpKey = HelpKey()


def has_side_keys(box: Box) -> bool:
    """Whether a keypad in this box has room for Help and Back. If not, its caller offers them."""
    return box.h >= _MIDDLING


def two_rows_width(extra_key: str) -> float:
    """The least for a keypad that is too low for `has_side_keys`."""
    return len(_WITH_EXTRA_KEY[_IN_SIXES][0]) * TARGET if extra_key else 312


def _places(box: Box, extra_key: str) -> dict[str, Box]:
    rows: tuple[str, ...]
    rows = _LIKE_A_PHONE if box.h >= _TALL else _IN_FIVES if has_side_keys(box) else _IN_SIXES
    rows = _WITH_EXTRA_KEY[rows] if extra_key else rows
    letters, across = "".join(rows), len(rows[0])
    gap = clamp((box.w - across * TARGET) / (across - 1), 0, _GAP)
    places: dict[str, Box] = {}
    for letter, cell in zip(letters, box.grid(len(letters), across, gap), strict=True):
        places[letter] = places.get(letter, cell).joined(cell)
    return places


def keypad(ui: Ui, box: Box, actions: KeypadActions, extra_key: str = "") -> Box:
    """`extra_key` is a minus or a decimal mark. Returns the place of the OK key."""
    places = _places(box, extra_key)
    size = round(clamp(places["1"].h * 0.6, 28, 40))
    for digit in "1234567890":
        type_it = partial(actions.type, digit)
        key = Control(f"key{digit}", places[digit], digit, type_it, keys=(digit,), repeats=True)
        button(ui, key, size=size)
    if extra_key:
        _draw_extra_key(ui, places["x"], extra_key, actions, size)
    ui.type_in_number = actions.type
    if not (actions.help or actions.back or extra_key):
        # It fills the hole that those two keys would leave.
        places["e"] = places["e"].joined(places.get("b", places["e"]))
    keys = "backspace", "delete"
    erase = Control("erase", places["e"], _("Erase"), actions.erase, keys=keys, repeats=True)
    icon_button(ui, erase, icons.erase, SOFT)
    ok = Control("ok", places["k"], _("OK"), actions.ok, default=True)
    if not has_side_keys(box):
        icon_button(ui, ok, icons.tick, MAIN)
        return ok.box
    if actions.help:
        help_ = Control(
            "help", places["h"], _(actions.help_key.label), actions.help, keys=("h", "?")
        )
        button(ui, help_, SOFT, actions.help_key.icon)
    if actions.back:
        button(ui, Control("other-move", places["b"], _("Back"), actions.back), SOFT, icons.back)
    button(ui, ok, MAIN, icons.tick if ok.box.w >= ok.box.h * 2.2 else None, 26)
    return ok.box


def _draw_extra_key(ui: Ui, box: Box, sign: str, actions: KeypadActions, size: int) -> None:
    name = "key-" if sign == MINUS else "key."
    key = Control(name, box, sign, partial(actions.type, sign), repeats=True)
    button(ui, key, size=size)
