"""A table with a row for each pupil, a page at a time: their facts, or their weeks."""

from collections.abc import Callable
from functools import partial
from math import ceil

from scenes.adults.teacher.results_lists import turn_pages, write_label
from scenes.adults.teacher.results_tables import Table
from scenes.adults.teacher.results_words import STANDINGS, standing_name
from scenes.engine.pager import Pager
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import FAINT, PANEL, SMALLEST_TEXT, WHITE, lighter
from sprites.widgets.grades import grade_mark

_ROW, _TALLEST_ROW, _NARROWEST_CELL, _WIDEST_CELL = 18, 30, 18, 72
_KEY_MARK, _KEY_LINE = 15, 18


def draw_table(
    ui: Ui,
    box: Box,
    table: Table,
    pager: Pager,
    bar: Box,
    open_row: Callable[[int], None],
    open_column: Callable[[int], None] | None = None,
) -> None:
    """A grid's headings are stacked, a term to a line."""
    stacks = [each.split() if table.is_grid else [each] for each in table.headings]
    narrowest = max(width(word) for stack in stacks for word in stack) * SMALLEST_TEXT + 4
    names_w = min(130, max(100, box.w * 0.2))
    parts = table.parts(max(1, int((box.w - names_w) / max(_NARROWEST_CELL, narrowest))))
    header, body = box.cut_top(max(map(len, stacks)) * SMALLEST_TEXT * LINE + 6, 2)
    blocks = ceil(len(table.rows) / max(1, int(body.h / _ROW)))
    down, across = ceil(len(table.rows) / blocks), len(parts[0].headings)
    block, spread = divmod(turn_pages(ui, pager, bar, blocks * len(parts)), len(parts))
    part, cell = parts[spread], min(_WIDEST_CELL, int((box.w - names_w) / across))
    names_w = min(260, box.w - across * cell)
    for at, stack in enumerate(stacks[spread * across :][:across]):
        place = Box(box.x + names_w + at * cell, header.y, cell, header.h)
        plate(ui, place.inset(0.75, 0), PANEL, 6)
        since = len(ui.writings)
        for word, line in zip(stack, place.inset(1, 2).rows(len(stack)), strict=True):
            ui.text(word, line, SMALLEST_TEXT, WHITE)
        ui.read_as(since, "")
        if open_column:
            ui.toys.append((place, partial(open_column, spread * across + at)))
    rows = body.cut_top(min(body.h, down * _TALLEST_ROW))[0].cut_left(names_w + across * cell)[0]
    for index, row in zip(range(block * down, len(table.rows)), rows.rows(down), strict=False):
        if index % 2:
            plate(ui, row, lighter(FAINT, 0.3), 6)
        _draw_row(ui, row, part, index, names_w, cell)
        ui.toys.append((row, partial(open_row, index)))


def _draw_row(ui: Ui, row: Box, table: Table, index: int, names_w: float, cell: float) -> None:
    since, said = len(ui.writings), []
    write_label(ui, table.labels[index], row.cut_left(names_w)[0].inset(2, 0), 14)
    for at, (heading, value) in enumerate(zip(table.headings, table.rows[index], strict=True)):
        place = Box(row.x + names_w + at * cell, row.y, cell, row.h)
        if not isinstance(value, str):
            ui.put(grade_mark(value, min(cell, row.h) - 2), place.centre)
            value = "" if value is None else standing_name(value)
        elif value:
            ui.text(value, place, 14)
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
