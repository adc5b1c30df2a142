"""Reads a presentation clicker, whose two buttons send either the page keys or two arrows."""

from enum import Enum, auto

from scenes.engine.stack import Stack
from sprites.engine.ui import Ui


class Click(Enum):
    # Moves the ring to the next control.
    BACK = auto()
    # Presses the control in the ring.
    FORWARD = auto()


_PAGE_KEYS = {"page up": Click.BACK, "page down": Click.FORWARD}
_ARROW_KEYS = {"left": Click.BACK, "up": Click.BACK, "right": Click.FORWARD, "down": Click.FORWARD}


class Arrows(Enum):
    """Whose the arrow keys seem to be. Nothing in a key tells a clicker's from a keyboard's."""

    UNKNOWN = auto()
    KEYBOARDS = auto()
    CLICKERS = auto()


def click_of(key: str, stack: Stack, ui: Ui, arrows: Arrows) -> Click | None:
    """The clicker's button that this key is, or None if it is not one here.

    In a lesson arrows always click, as in a slide show, and on class mode's other screens they do
    unless they are a keyboard's. A clicker's go on clicking outside class mode.
    """
    if key in _PAGE_KEYS:
        turns_pages = any(key in control.keys for control in ui.controls)
        return None if turns_pages else _PAGE_KEYS[key]
    in_lesson = any(scene.is_lesson for scene in stack.scenes)
    in_class_mode = any(scene.is_projected for scene in stack.scenes)
    if in_lesson or arrows is Arrows.CLICKERS or (in_class_mode and arrows is Arrows.UNKNOWN):
        return _ARROW_KEYS.get(key)
    return None
