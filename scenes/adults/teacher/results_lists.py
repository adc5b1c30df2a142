"""The results' lists: a choice among many, and marked lines that fill a sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.classroom.results import Grade
from game.journey.stops import world_of
from game.maths.topics import Topic
from scenes.adults.panels import AdultPage
from scenes.adults.teacher.desk import one_line
from scenes.classroom.roster_words import short_name
from scenes.engine.app import App
from scenes.engine.page import page
from scenes.engine.pager import Pager
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import postcard
from sprites.theme import FAINT, GAP, PANEL, QUIET, SMALLEST_TEXT, TARGET, lighter
from sprites.widgets.buttons import tile
from sprites.widgets.grades import grade_mark

_PICTURED = 76
_LINE, _TALLEST_LINE, _BETWEEN, _NOTE = 24, 36, 8, 14


def write_label(ui: Ui, label: str, box: Box, size: float) -> None:
    """On one line. After a pupil's number, their other names give way before the given one."""
    place, stop, name = label.partition(". ")
    if place.isdecimal():
        room = (box.w - 1) / max(SMALLEST_TEXT, size - 1) - width(place + stop)
        label = place + stop + short_name(name, room)
    one_line(ui, label, box, size)


class Option(NamedTuple):
    id: str
    label: str
    action: Callable[[], object]
    # Its world is pictured.
    topic: Topic | None = None
    note: str = ""


class Choosing(AdultPage):
    name = "results-choice"

    def __init__(self, app: App, title: str, options: Sequence[Option], w: float) -> None:
        """`w` is the least width of a button."""
        super().__init__(app)
        self._title, self._options, self._w, self._pager = title, options, w, Pager()

    def _choose(self, option: Option) -> None:
        self.app.stack.pop()
        option.action()

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, self._title)
        high = _PICTURED if any(option.topic for option in self._options) else TARGET + 2
        for option, box in self._pager.cells(ui, room, self._options, self._w, high):
            label = f"{option.label}. {option.note}" if option.note else option.label
            face = tile(ui, Control(option.id, box, label, partial(self._choose, option)))
            face = face.inset(GAP, 2)
            if option.topic:
                picture, face = face.inset(0, 4).cut_left(min(76, face.w * 0.18), GAP)
                ui.put(postcard(world_of(option.topic), picture.w, picture.h), picture.centre)
            if option.note:
                note, face = face.cut_bottom(20)
                ui.text(option.note, note, 15, QUIET, LEFT)
                ui.text(option.label, face, 18, PANEL, LEFT)
            else:
                write_label(ui, option.label, face, 18)


class Line(NamedTuple):
    mark: Grade | None
    text: str
    # What the mark says, for a screen reader.
    meaning: str
    note: str = ""
    tap: Callable[[], None] | None = None


def turn_pages(ui: Ui, pager: Pager, bar: Box, pages: int) -> int:
    """Returns the page to show. A single one needs no buttons."""
    current = min(pager.first, pages - 1)
    if pages > 1:
        pager.turn_buttons(ui, bar, current, pages)
    return current


def draw_lines(ui: Ui, box: Box, lines: Sequence[Line], w: float, pager: Pager, bar: Box) -> None:
    """In columns at least `w` wide, which read downward."""
    across, most = max(1, int((box.w + _BETWEEN) / (w + _BETWEEN))), max(1, int(box.h / _LINE))
    pages = max(1, ceil(len(lines) / (across * most)))
    down = max(1, ceil(len(lines) / pages / across))
    first = turn_pages(ui, pager, bar, pages) * across * down
    columns = box.cut_top(min(box.h, down * _TALLEST_LINE))[0].columns(across, _BETWEEN)
    places = (place for column in columns for place in column.rows(down))
    for line, place in zip(lines[first:], places, strict=False):
        since = len(ui.writings)
        plate(ui, place.inset(0, 1), lighter(FAINT, 0.55), 6)
        mark, words = place.cut_right(4)[1].cut_left(place.h - 2, 5)
        ui.put(grade_mark(line.mark, mark.w), mark.centre)
        note, words = words.cut_right(width(line.note or " ") * _NOTE + 1, 2)
        write_label(ui, line.text, words, 16)
        if line.note:
            ui.text(line.note, note, _NOTE, QUIET, RIGHT)
        said = " ".join(dict.fromkeys((line.meaning, line.note)))
        ui.read_as(since, f"{line.text}: {said}".strip())
        if line.tap:
            ui.toys.append((place, line.tap))
