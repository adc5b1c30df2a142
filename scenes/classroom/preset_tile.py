"""A button for one of the Race's presets."""

from game.pushpop.rules import PRESETS
from scenes.engine.i18n import sign
from scenes.pushpop.presets import preset_name
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.widgets.buttons import chosen_mark, tile


def preset_tile(ui: Ui, control: Control, preset: str) -> None:
    """Its name, over the signs of its operations."""
    face, operations = tile(ui, control), sorted(PRESETS[preset].operations)
    inside = face.inset(2).at_most(h=58)
    size = round(min(inside.h * 0.42, inside.w / 4.4, 24))
    signs, name = inside.cut_bottom(size + 1)
    ui.text(preset_name(preset), name, 18)
    places = signs.at_most((size + 1) * len(operations)).columns(len(operations))
    for op, place in zip(operations, places, strict=True):
        ui.put(badge(op, sign(op), size), place.centre)
    if control.chosen:
        chosen_mark(ui, face)
