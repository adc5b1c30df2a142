"""A table with a row for each pupil, a page at a time: their facts, or their weeks."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from scenes.adults.teacher.results_lists import turn_pages, write_label
from scenes.adults.teacher.results_tables import Table
from scenes.adults.teacher.results_words import STANDINGS, standing_name
from scenes.engine.pager import Pager
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.theme import FAINT, PANEL, SMALLEST_TEXT, WHITE, lighter
from sprites.widgets.grades import grade_mark

# The sizes that a cell may have, from the least.
_CELLS = 18, 22, 26, 30, 36, 44
_TALLEST_ROW, _WIDEST_CELL, _BETWEEN, _ROOMY_NAME = 30, 72, 10, 150
_KEY_MARK, _KEY_LINE = 15, 18


class _Cut(NamedTuple):
    """How a table is cut up for cells of one size: a section has some rows of some columns."""

    cell: int
    header_h: float
    parts: list[Table]
    rows: list[range]
    # How many sections a page holds, one under another.
    stacked: int

    @property
    def sections(self) -> list[tuple[range, int]]:
        return list(product(self.rows, range(len(self.parts))))

    @property
    def pages(self) -> int:
        return ceil(len(self.sections) / self.stacked)


def _text_size(cell: int) -> int:
    return max(SMALLEST_TEXT, round(cell * 0.42))


def _least_names_w(box: Box) -> float:
    return clamp(box.w * 0.2, 100, 130)


def _terms(table: Table) -> list[list[str]]:
    """A grid's headings are stacked, a term to a line."""
    return [each.split() if table.is_grid else [each] for each in table.headings]


def _cut(table: Table, box: Box, cell: int) -> _Cut:
    terms, size, count = _terms(table), _text_size(cell), len(table.rows)
    narrowest = max(cell, max(width(word) for stack in terms for word in stack) * size + 4)
    parts = table.parts(max(1, int((box.w - _least_names_w(box)) / narrowest)))
    header_h = max(map(len, terms)) * size * LINE + 6
    down = ceil(count / ceil(count / max(1, int((box.h - header_h - 2) / cell))))
    rows = [range(first, min(count, first + down)) for first in range(0, count, down)]
    stacked = max(1, int((box.h + _BETWEEN) / (header_h + 2 + down * cell + _BETWEEN)))
    return _Cut(cell, header_h, parts, rows, stacked)


def draw_table(
    ui: Ui,
    box: Box,
    table: Table,
    pager: Pager,
    bar: Box,
    open_row: Callable[[int], None],
    open_column: Callable[[int], None] | None = None,
) -> None:
    """A small class gets bigger cells, as long as that takes no more pages."""
    cuts = [_cut(table, box, cell) for cell in _CELLS]
    cut = next(each for each in reversed(cuts) if each.pages <= len(cuts[0].sections))
    first = turn_pages(ui, pager, bar, cut.pages) * cut.stacked
    places = box.rows(min(cut.stacked, len(cut.sections)), _BETWEEN)
    across = len(cut.parts[0].headings)
    cell = min(_WIDEST_CELL, int((box.w - _least_names_w(box)) / across))
    names_w = min(260, box.w - across * cell)
    for (indices, part), place in zip(cut.sections[first:], places, strict=False):
        header, body = place.cut_left(names_w + across * cell)[0].cut_top(cut.header_h, 2)
        columns = header.cut_left(names_w)[1].columns(across)
        for at, (stack, column) in enumerate(zip(_terms(cut.parts[part]), columns, strict=False)):
            _draw_heading(ui, column, stack, _text_size(cut.cell))
            if open_column:
                ui.toys.append((column, partial(open_column, part * across + at)))
        down = len(cut.rows[0])
        rows = body.cut_top(min(body.h, down * max(cut.cell, _TALLEST_ROW)))[0].rows(down)
        for index, row in zip(indices, rows, strict=False):
            _draw_row(ui, row, cut.parts[part], index, names_w, cell)
            ui.toys.append((row, partial(open_row, index)))


def _draw_heading(ui: Ui, box: Box, terms: list[str], size: int) -> None:
    plate(ui, box.inset(0.75, 0), PANEL, 6)
    since = len(ui.writings)
    for term, line in zip(terms, box.inset(1, 2).rows(len(terms)), strict=True):
        ui.text(term, line, size, WHITE)
    ui.read_as(since, "")


def _draw_row(ui: Ui, row: Box, table: Table, index: int, names_w: float, cell: float) -> None:
    if index % 2:
        plate(ui, row, lighter(FAINT, 0.3), 6)
    since, said, size = (
        len(ui.writings),
        [],
        18 if row.h > _TALLEST_ROW and names_w > _ROOMY_NAME else 14,
    )
    write_label(ui, table.labels[index], row.cut_left(names_w)[0].inset(2, 0), size)
    for at, (heading, value) in enumerate(zip(table.headings, table.rows[index], strict=True)):
        place = Box(row.x + names_w + at * cell, row.y, cell, row.h)
        if not isinstance(value, str):
            ui.put(grade_mark(value, min(cell, row.h) - 2), place.centre)
            value = "" if value is None else standing_name(value)
        elif value:
            ui.text(value, place, size)
        if value:
            said.append(f"{heading}: {value}")
    ui.read_as(since, f"{table.labels[index]}. {'; '.join(said)}")


def draw_key(ui: Ui, box: Box) -> Box:
    """Says what the marks mean, at the foot of a box. Returns the rest."""
    widths = [_KEY_MARK + width(standing_name(each)) * SMALLEST_TEXT + 14 for each in STANDINGS]
    lines = 1 if sum(widths) <= box.w else 2
    key, rest = box.cut_bottom(lines * _KEY_LINE, 2)
    x, y = key.x, key.y
    for standing, w in zip(STANDINGS, widths, strict=True):
        if x + w > key.right:
            x, y = key.x, y + _KEY_LINE
        mark, words = Box(x, y, w, _KEY_LINE).cut_left(_KEY_MARK, 3)
        ui.put(grade_mark(standing, _KEY_MARK), mark.centre)
        ui.text(standing_name(standing), words, SMALLEST_TEXT, align=LEFT)
        x += w
    return rest
