"""The kite's string for a class: the numbers on it, stars on its left and cacti on its right."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from game.maths.numbers import Number
from game.starhunt.rules import CACTUS
from game.starhunt.state import SkyMark
from scenes.classroom.hunt.layout import ClassLayout
from scenes.engine.i18n import number
from scenes.starhunt.kite import draw_plate, mark_name
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.group import Placed, moving
from sprites.engine.lettering import width
from sprites.engine.shapes import plate_art
from sprites.engine.tween import between, clamp, lerp, overshoot, staggered
from sprites.engine.ui import Ui
from sprites.props import kite
from sprites.starhunt.marks import mark, ring
from sprites.theme import INK, QUIET, SMALLEST_TEXT, WHITE
from sprites.widgets.stamps import stamp

_KITE, _DOT_PITCH, _STALK = 34, 10, 14


class ClassString(NamedTuple):
    layout: ClassLayout
    cacti: frozenset[Number]
    plate_w: int
    plate_h: int
    digits: int
    # The marks are painted at one size, and shrunk where they are crowded.
    zoom: float

    @property
    def x(self) -> float:
        return self.layout.middle.centre[0]

    def mark_at(self, value: Number) -> Point:
        half = self.layout.mark_size * self.zoom / 2
        reach = min(self.plate_w / 2 + _STALK + half, self.layout.middle.w / 2 - half * 0.6)
        return self.x + (reach if value in self.cacti else -reach), self.layout.level(value)


@lru_cache(maxsize=8)
def class_string(layout: ClassLayout, marks: tuple[SkyMark, ...]) -> ClassString:
    ems = max(width(number(each.number)) for each in marks)
    plate_h = round(layout.pitch * 0.88)
    room = layout.middle.w - layout.mark_size * 1.2
    digits = int(clamp((room - 12) / ems, SMALLEST_TEXT, min(plate_h * 0.88, layout.sum_size)))
    plate_w = round(max(plate_h * 1.3, ems * digits + 14))
    beside = (layout.middle.w - plate_w) / 2 + 6
    zoom = round(min(1, min(layout.pitch * 1.25, beside) / layout.mark_size), 2)
    cacti = frozenset(each.number for each in marks if each.worth == CACTUS)
    return ClassString(layout, cacti, plate_w, plate_h, digits, zoom)


def draw_string(
    ui: Ui,
    layout: ClassLayout,
    marks: tuple[SkyMark, ...],
    earlier: ClassLayout | None = None,
    t: float = 1,
    lifted: Number | None = None,
) -> None:
    """As `t` goes to 1 the marks slide from the `earlier` layout, or appear if they are new.

    The picture of the `lifted` mark is left out, for a step that moves it.
    """
    string = class_string(layout, marks)
    is_new = not earlier or earlier.ladder.marks != layout.ladder.marks
    levels = list(map(layout.level, layout.ladder.rungs))
    top = min(levels) - string.plate_h / 2
    has_kite = top - layout.middle.y > _KITE / 2
    top = max(layout.middle.y + _KITE * 0.4, top - _KITE) if has_kite else layout.middle.y - 3
    _draw_line(ui, (string.x, top), (string.x, max(levels)))
    if has_kite:
        ui.put(moving(kite(_KITE), sway(6, 3.7)), (string.x, top))
    ys = [layout.level(each.number) for each in marks]
    if earlier and not is_new:
        ys = [lerp(earlier.level(each.number), y, t) for each, y in zip(marks, ys, strict=True)]
    grown = [
        overshoot(staggered(t, index, len(marks), 0.6)) if is_new and t < 1 else 1
        for index in range(len(marks))
    ]
    # The pictures go first, as a golden star's rays reach its neighbours' numbers.
    for index, each in enumerate(marks):
        if each.number != lifted:
            place = string.mark_at(each.number)[0], ys[index]
            _draw_line(ui, (string.x, ys[index]), place)
            ui.put(mark(each.worth, layout.mark_size, index / 5), place, string.zoom * grown[index])
    for each, y, size in zip(marks, ys, grown, strict=True):
        if size > 0.5:
            since, box = len(ui.writings), Box.around((string.x, y), string.plate_w, string.plate_h)
            stamp(ui, box, draw_plate, number(each.number), each.worth, string.digits)
            ui.read_as(since, mark_name(each))


def _draw_line(ui: Ui, start: Point, end: Point) -> None:
    """Upright or level. One texture is stretched to any length."""
    (x, y), times = between(start, end, 0.5), dist(start, end) / 200
    if start[0] == end[0]:
        ui.placed.append(Placed(plate_art(4, 200, WHITE, 0, QUIET, 0.7), x, y, 1, times))
    else:
        ui.placed.append(Placed(plate_art(200, 2.5, WHITE, 0), x, y, times, 1))


def draw_tether(ui: Ui, tag: Point, place: Point) -> None:
    """A dotted line from a balloon's tag to its place on the string."""
    count, dot = int(dist(tag, place) // _DOT_PITCH), plate_art(4, 4, INK, 2, WHITE, 0.7)
    for index in range(1, count):
        ui.put(dot, between(place, tag, index / count))
    ui.put(ring(14), place)
