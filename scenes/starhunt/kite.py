"""The kite's string, with the marks and their numbers on it, and the balloons tethered to it."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from game.maths.numbers import Number
from game.starhunt.rules import CACTUS, GOLDEN, STAR
from game.starhunt.state import SkyMark
from scenes.engine.i18n import N_, _, number
from scenes.starhunt.layout import HuntLayout
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Placed, moving
from sprites.engine.lettering import width
from sprites.engine.shapes import plate, plate_art
from sprites.engine.tween import between, clamp, lerp, overshoot, staggered
from sprites.engine.ui import Ui
from sprites.props import kite
from sprites.starhunt.marks import PLATE_COLOURS, mark, ring
from sprites.theme import INK, QUIET, SMALLEST_TEXT, WHITE
from sprites.widgets.stamps import stamp

_NAMES = {
    GOLDEN: N_("A golden star at {number}"),
    STAR: N_("A star at {number}"),
    CACTUS: N_("A cactus at {number}"),
}
_DOT_PITCH, _STALK = 11, 14


def mark_name(each: SkyMark) -> str:
    return _(_NAMES[each.worth]).format(number=number(each.number))


class String(NamedTuple):
    """Where the string hangs, and the sizes of what is on it."""

    layout: HuntLayout
    x: float
    plate_w: int
    plate_h: int
    digits: int
    # The marks are painted at one size, and shrunk where they are crowded.
    zoom: float

    def mark_at(self, value: Number) -> Point:
        layout, half = self.layout, self.layout.mark_size * self.zoom / 2
        if not layout.is_two_sided:
            return self.x - 4 - half * 0.94, layout.level(value)
        reach = min(self.plate_w / 2 + _STALK + half, layout.middle.w / 2 - half * 0.6)
        return self.x + (reach if value in layout.ladder.cacti else -reach), layout.level(value)

    def plate_at(self, y: float) -> Box:
        offset = 0 if self.layout.is_two_sided else 7 + self.plate_w / 2
        return Box.around((self.x + offset, y), self.plate_w, self.plate_h)


@lru_cache(maxsize=8)
def string_in(layout: HuntLayout) -> String:
    plated = *layout.ladder.marks, *layout.ladder.ghosts
    ems = max(map(width, map(number, plated)), default=1)
    return _two_sided(layout, ems) if layout.is_two_sided else _one_sided(layout, ems)


def _one_sided(layout: HuntLayout, ems: float) -> String:
    room = layout.middle
    plate_h = round(clamp(layout.pitch * 0.88, 22, layout.mark_size * 0.66))
    zoom = round(min(1, layout.pitch * 1.12 / layout.mark_size), 2)
    left = min(layout.mark_size * zoom * 0.8, room.w * 0.3) + 4
    digits = int(clamp((room.w - left - 15) / ems, SMALLEST_TEXT, plate_h * 0.78))
    plate_w = round(min(room.w - left - 7, max(plate_h * 1.2, ems * digits + plate_h * 0.45)))
    x = min(room.centre[0], room.right - plate_w - 7)
    return String(layout, x, plate_w, plate_h, digits, zoom)


def _two_sided(layout: HuntLayout, ems: float) -> String:
    plate_h = round(min(layout.pitch * 0.88, layout.largest_digits * 1.3))
    room, largest = layout.middle.w - layout.mark_size * 1.2, layout.largest_digits
    digits = int(clamp((room - 12) / ems, SMALLEST_TEXT, min(plate_h * 0.88, largest)))
    plate_w = round(max(plate_h * 1.3, ems * digits + max(14, digits * 0.45)))
    beside = (layout.middle.w - plate_w) / 2 + 6
    zoom = round(min(1, min(layout.pitch * 1.25, beside) / layout.mark_size), 2)
    return String(layout, layout.middle.centre[0], plate_w, plate_h, digits, zoom)


def draw_string(
    ui: Ui,
    layout: HuntLayout,
    marks: tuple[SkyMark, ...],
    earlier: HuntLayout | None = None,
    t: float = 1,
    lifted: Number | None = None,
) -> None:
    """As `t` goes to 1 the marks slide from the `earlier` layout, or appear if they are new.

    The picture of the `lifted` mark is left out, for a step that moves it.
    """
    string, is_new = string_in(layout), not earlier or earlier.ladder.marks != layout.ladder.marks

    def level(value: Number) -> float:
        if earlier and not is_new and value in earlier.ladder.rungs:
            return lerp(earlier.level(value), layout.level(value), t)
        return layout.level(value)

    levels = list(map(level, layout.ladder.rungs))
    _draw_line(ui, string, min(levels) - string.plate_h / 2, max(levels))
    hung = [
        (each, level(each.number), overshoot(staggered(t if is_new else 1, index, len(marks), 0.6)))
        for index, each in enumerate(marks)
    ]
    # The pictures go first, as a golden star's rays reach its neighbours' numbers.
    for index, (each, y, grown) in enumerate(hung):
        if each.number != lifted:
            x = string.mark_at(each.number)[0]
            if layout.is_two_sided:
                stalk, reach = plate_art(200, 2.5, WHITE, 0), abs(x - string.x) * grown
                ui.placed.append(Placed(stalk, (x + string.x) / 2, y, reach / 200))
            ui.put(mark(each.worth, layout.mark_size, index / 5), (x, y), string.zoom * grown)
    for each, y, grown in hung:
        if not layout.is_two_sided:
            ui.put(ring(9, PLATE_COLOURS[each.worth][1]), (string.x, y), grown)
        if grown > 0.5:
            since, digits = len(ui.writings), number(each.number)
            stamp(ui, string.plate_at(y), draw_plate, digits, each.worth, string.digits)
            ui.read_as(since, mark_name(each))


def _draw_line(ui: Ui, string: String, top: float, bottom: float) -> None:
    """With the kite at its end, if there is room for that."""
    size, ceiling = string.layout.kite_size, string.layout.middle.y
    has_kite = top - ceiling > size * 0.9
    top = max(ceiling + size * 0.5, top - size * 1.3) if has_kite else top - 4
    # One texture, stretched to any length.
    line = plate_art(5, 200, WHITE, 0, QUIET, 1)
    ui.placed.append(Placed(line, string.x, (top + bottom) / 2, 1, (bottom - top) / 200))
    if has_kite:
        ui.put(moving(kite(size), sway(6, 3.7)), (string.x, top))


def draw_plate(canvas: Canvas, box: Box, text: str, worth: int, size: int) -> None:
    fill, rim, ink = PLATE_COLOURS[worth]
    plate(canvas, box, fill, box.h * 0.32, rim, 2, 1.5)
    canvas.text(text, box.inset(2, -3).moved(0, -0.5), size, ink)


def draw_tether(ui: Ui, place: Point, tag: Point) -> None:
    """A dotted line from a place on the string to a balloon's tag."""
    count, dot = int(dist(place, tag) // _DOT_PITCH), plate_art(5.5, 5.5, INK, 3, WHITE, 1)
    for index in range(1, count):
        ui.put(dot, between(place, tag, index / count))
    ui.put(ring(15), place)
