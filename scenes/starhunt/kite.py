"""The kite's string, with the marks on one side of it and their numbers on the other."""

from functools import lru_cache
from typing import NamedTuple, Protocol

from game.maths.numbers import Number
from game.starhunt.rules import CACTUS, GOLDEN, STAR
from game.starhunt.state import SkyMark
from scenes.engine.i18n import N_, _, number
from scenes.starhunt.layout import HuntLayout
from scenes.table.stage.layout import BAR
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group, moving
from sprites.engine.lettering import width
from sprites.engine.shapes import plate, plate_art
from sprites.engine.tween import clamp, lerp, overshoot, staggered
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
_KITE, _DOT_PITCH = 40, 9


def mark_name(each: SkyMark) -> str:
    return _(_NAMES[each.worth]).format(number=number(each.number))


class Hanging(Protocol):
    """Where the marks' pictures are, and how much they are shrunk."""

    @property
    def zoom(self) -> float: ...
    def mark_at(self, value: Number) -> Point: ...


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
        return self.x - 4 - self.layout.mark_size * self.zoom * 0.47, self.layout.level(value)

    def plate_at(self, y: float) -> Box:
        return Box(self.x + 7, y - self.plate_h / 2, self.plate_w, self.plate_h)


@lru_cache(maxsize=8)
def string_in(layout: HuntLayout) -> String:
    plated = *layout.ladder.marks, *layout.ladder.ghosts
    room, ems = layout.middle, max(map(width, map(number, plated)), default=1)
    plate_h = round(clamp(layout.pitch * 0.88, 22, layout.mark_size * 0.66))
    zoom = round(min(1, layout.pitch * 1.12 / layout.mark_size), 2)
    left = min(layout.mark_size * zoom * 0.8, room.w * 0.3) + 4
    digits = int(clamp((room.w - left - 15) / ems, SMALLEST_TEXT, plate_h * 0.78))
    plate_w = round(min(room.w - left - 7, max(plate_h * 1.2, ems * digits + plate_h * 0.45)))
    return String(
        layout, min(room.centre[0], room.right - plate_w - 7), plate_w, plate_h, digits, zoom
    )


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
    _draw_line(ui, string.x, min(levels) - string.plate_h / 2, max(levels))
    for index, each in enumerate(marks):
        y = level(each.number)
        grown = overshoot(staggered(t, index, len(marks), 0.6)) if is_new and t < 1 else 1
        if each.number != lifted:
            picture = mark(each.worth, layout.mark_size, index / 5)
            ui.put(picture, (string.mark_at(each.number)[0], y), string.zoom * grown)
        ui.put(ring(9, PLATE_COLOURS[each.worth][1]), (string.x, y), grown)
        if grown > 0.5:
            since = len(ui.writings)
            stamp(
                ui, string.plate_at(y), draw_plate, number(each.number), each.worth, string.digits
            )
            ui.read_as(since, mark_name(each))


def _draw_line(ui: Ui, x: float, top: float, bottom: float) -> None:
    has_kite = top - BAR > _KITE
    top = max(BAR + _KITE * 0.55, top - _KITE * 1.3) if has_kite else top - 4
    # One texture, stretched to any length.
    line = plate_art(5, 200, WHITE, 0, QUIET, 1)
    ui.placed.append(Placed(line, x, (top + bottom) / 2, 1, (bottom - top) / 200))
    if has_kite:
        ui.put(moving(kite(_KITE), sway(6, 3.7)), (x, top))


def draw_plate(canvas: Canvas, box: Box, text: str, worth: int, size: int) -> None:
    fill, rim, ink = PLATE_COLOURS[worth]
    plate(canvas, box, fill, box.h * 0.32, rim, 2, 1.5)
    canvas.text(text, box.inset(2, -3).moved(0, -0.5), size, ink)


def draw_tether(ui: Ui, string: String, tag: Point) -> None:
    """A dotted line from a balloon's tag to its place on the string."""
    (x, y), reach = tag, abs(tag[0] - string.x)
    dots = _dots(int(reach // _DOT_PITCH))
    ui.placed.append(Placed(dots, string.x, y, -1 if x < string.x else 1))
    ui.put(ring(15), (string.x, y))


@lru_cache(maxsize=16)
def _dots(count: int) -> Group:
    dot = plate_art(5.5, 5.5, INK, 3, WHITE, 1)
    return group(Placed(dot, (index + 1) * _DOT_PITCH) for index in range(count))
