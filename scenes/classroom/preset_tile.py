"""A button for one of the Race's presets."""

from game.pushpop.rules import PRESETS, Rules
from scenes.engine.i18n import _, number, sign
from scenes.pushpop.presets import preset_name
from sprites.engine.box import Box
from sprites.engine.lettering import fit
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.widgets.buttons import chosen_mark, tile

_NAME_SIZE = 18


def preset_tile(ui: Ui, control: Control, preset: str) -> None:
    face = tile(ui, control)
    write_rules(ui, face, PRESETS[preset])
    if control.chosen:
        chosen_mark(ui, face)


def rules_name(rules: Rules) -> str:
    if rules.preset:
        return preset_name(rules.preset)
    return _("To {goal}").format(goal=number(rules.goal))


def write_rules(ui: Ui, face: Box, rules: Rules) -> None:
    """Their name, over the signs of their operations if there is room for both."""
    inside, operations = face.inset(2).at_most(h=58), sorted(rules.operations)
    size = round(min(inside.h * 0.42, inside.w / 4.4, 24))
    signs, name = inside.cut_bottom(size + 1)
    words = rules_name(rules)
    if fit(words, name.w, name.h, _NAME_SIZE).clipped:
        ui.text(words, inside, _NAME_SIZE)
    else:
        ui.text(words, name, _NAME_SIZE)
        places = signs.at_most((size + 1) * len(operations)).columns(len(operations))
        for op, place in zip(operations, places, strict=True):
            ui.put(badge(op, sign(op), size), place.centre)
