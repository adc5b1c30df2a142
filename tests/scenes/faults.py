"""What must never be wrong with a screen."""

import unicodedata
from itertools import combinations

import pygame

from game.letters import letters
from scenes.engine.display import frame_for
from sprites.engine.group import Group, group
from sprites.engine.lettering import can_draw, paint_line
from sprites.engine.ui import Attention, Ui
from sprites.theme import SMALLEST_TEXT
from tests.scenes.painting import paint

# Width and height in CSS pixels, and the pixel ratio.
SIZES = {
    "phone-tiny": (320, 568, 2),
    "phone-small": (360, 640, 2),
    "phone": (412, 915, 2.625),
    "phone-tiny-turned": (568, 320, 2),
    "phone-small-turned": (640, 360, 2),
    "phone-turned": (915, 412, 2.625),
    "window": (640, 480, 1),
    "tablet": (768, 1024, 2),
    "xga": (1024, 768, 1),
    "projector": (1280, 720, 1),
    "full-hd": (1920, 1080, 1),
    "4k": (3840, 2160, 1),
}
LEAST_TARGET = 48
LEAST_CONTRAST = 4.5


def lay_out(app, size):
    frame = frame_for(*size)
    ui = Ui(frame.w, frame.h, Attention())
    app.stack.draw(ui)
    return ui, frame


def _overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return min(across, down)


def _within(inner, outer):
    room = outer.inset(-1)
    return room.holds(inner.x, inner.y) and room.holds(inner.right, inner.bottom)


def _has_a_font(letter):
    """Names may be in any script, or have a pictured emoji. Signs must be in the game's font."""
    return can_draw(letter) or unicodedata.category(letter[0]) == "Lo" or letter >= "\U0001f1e6"


def layout_faults(ui, zoom):
    writings = [each for each in ui.writings if each.text.strip()]
    for each in writings:
        if each.clipped or not _within(each.box, ui.box):
            yield f"clipped text: {each.text!r}"
        if each.size < SMALLEST_TEXT:
            yield f"tiny text: {each.text!r}"
        if not all(map(_has_a_font, letters(each.text.replace("\n", "")))):
            yield f"text that the font lacks: {each.text!r}"
        for control in ui.controls:
            if _overlap(each.box, control.box) > 2 and not _within(each.box, control.box):
                yield f"text across the edge of {control.id}: {each.text!r}"
    for one, other in combinations(writings, 2):
        if _overlap(one.box, other.box) > 2:
            yield f"texts overlap: {one.text!r} and {other.text!r}"
    for control in ui.controls:
        if min(control.box.w, control.box.h) * zoom < LEAST_TARGET - 0.01:
            yield f"small target: {control.id} is {control.box.w:.0f} × {control.box.h:.0f}"
        if not _within(control.box, ui.box):
            yield f"control off the screen: {control.id}"
        if not control.label.strip():
            yield f"control with no label: {control.id}"
    for one, other in combinations(ui.controls, 2):
        if _overlap(one.box, other.box) > 0.5 or one.id == other.id:
            yield f"controls overlap or share an id: {one.id} and {other.id}"


def _luminance(colour):
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def without_text(placed):
    return [
        each._replace(art=group(without_text(each.art.placed), each.art.motion))
        if isinstance(each.art, Group)
        else each
        for each in placed
        if isinstance(each.art, Group) or each.art.painter is not paint_line
    ]


def contrast_faults(ui, frame):
    """Each text against the very pixel behind its middle."""
    ground = paint(without_text(ui.placed), frame)
    for each in ui.writings:
        if each.text.strip() and ui.box.inset(1).holds(*each.box.centre):
            behind = ground.get_at([int(along * frame.scale) for along in each.box.centre])
            dark, light = sorted((_luminance(behind), _luminance(each.colour)))
            if (light + 0.05) / (dark + 0.05) < LEAST_CONTRAST:
                yield f"faint text: {each.text!r}"
