"""Reads a presentation clicker, whose two buttons send either the page keys or two arrows."""

from enum import Enum, auto

from scenes.stack import Stack
from sprites.ui import Ui


class Click(Enum):
    # Moves the ring to the next control.
    BACK = auto()
    # Presses the control in the ring.
    FORWARD = auto()


_PAGE_KEYS = {"page up": Click.BACK, "page down": Click.FORWARD}
_ARROW_KEYS = {"left": Click.BACK, "up": Click.BACK, "right": Click.FORWARD, "down": Click.FORWARD}


def click_of(key: str, stack: Stack, ui: Ui, at_keyboard: bool) -> Click | None:
    """None for a key that is no clicker's here.

    Nothing tells a clicker's arrows from a keyboard's. In a lesson they always click, as in a slide
    show. On class mode's other screens they do unless the keyboard's other keys are in use.
    """
    if key in _PAGE_KEYS:
        turns_pages = any(key in control.keys for control in ui.controls)
        return None if turns_pages else _PAGE_KEYS[key]
    in_lesson = any(scene.is_lesson for scene in stack.scenes)
    in_class_mode = any(scene.is_projected for scene in stack.scenes)
    return _ARROW_KEYS.get(key) if in_lesson or (in_class_mode and not at_keyboard) else None
