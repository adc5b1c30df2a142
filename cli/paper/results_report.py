"""The class report's pages of results: tables that flow from one page to the next."""

from collections.abc import Callable, Iterable
from functools import partial

from cli.paper.sheet import Sheet, width
from game.classroom.results import Grade
from scenes.adults.teacher.results_tables import Table
from scenes.adults.teacher.results_words import STANDINGS, standing_name
from sprites.engine.box import Box, Point
from sprites.engine.canvas import LEFT
from sprites.theme import FAINT, PANEL, QUIET, WHITE, lighter
from sprites.widgets.grades import draw_grade

_TITLE, _NOTE, _HEADER, _BETWEEN = 20, 12, 26, 10
# Rows close up as far as this, so that a class of 35 takes one page.
_ROW, _TIGHTEST_ROW = 15, 9.5
_NAME_W, _MARK_W, _NARROWEST, _WIDEST = 150, 17, 44, 120


def draw_tables(sheet: Sheet, tables: Iterable[Table], new_page: Callable[[], Box]) -> None:
    """`new_page` heads a page, and gives the room on it."""
    room = None
    for table in tables:
        longest = max((width(each, 8) for each in table.headings), default=0)
        cell = _MARK_W if table.is_grid else min(_WIDEST, max(_NARROWEST, longest + 12))
        for part in table.parts(int((sheet.box.w - _NAME_W) / cell)) or [table]:
            done, top = 0, _TITLE + _NOTE * (len(part.notes) + part.is_grid) + 2 + _HEADER
            while True:
                left = len(part.rows) - done
                if room is None or room.h < top + left * _ROW:
                    if room is not None:
                        sheet.end_page()
                    room = new_page()
                fitting = min(left, int((room.h - top) / _TIGHTEST_ROW))
                used, room = room.cut_top(min(room.h, top + fitting * _ROW), _BETWEEN)
                _draw_part(sheet, used, part, range(done, done + fitting), cell)
                if (done := done + fitting) == len(part.rows):
                    break
    if room is not None:
        sheet.end_page()


def _draw_part(sheet: Sheet, box: Box, table: Table, rows: range, cell: float) -> None:
    title, box = box.cut_top(_TITLE)
    sheet.text(table.title, title, 14, PANEL, LEFT)
    for note in table.notes:
        line, box = box.cut_top(_NOTE)
        sheet.text(note, line, 9, QUIET, LEFT)
    if table.is_grid:
        key, box = box.cut_top(_NOTE)
        for standing, place in zip(STANDINGS, key.cut_left(450)[0].columns(5), strict=True):
            mark, words = place.cut_left(10, 3)
            _mark(sheet, standing, mark.centre, 10)
            sheet.text(standing_name(standing), words, 9, align=LEFT)
    if not rows:
        return
    across = len(table.headings)
    if table.is_grid:
        cell = min(2 * _MARK_W, (box.w - _NAME_W) / across)
    header, body = box.cut_left(_NAME_W + across * cell)[0].cut_top(2)[1].cut_top(_HEADER)
    corner, header = header.cut_left(_NAME_W)
    sheet.text(table.corner, corner.inset(3, 0), 9, QUIET, LEFT)
    for heading, place in zip(table.headings, header.columns(across), strict=True):
        sheet.plate(place.inset(0.5), PANEL, 4)
        lines = heading.split() if table.is_grid else [heading]
        for term, line in zip(
            lines, place.inset(1 if table.is_grid else 4, 1.5).rows(len(lines)), strict=True
        ):
            sheet.text(term, line, 8, WHITE)
    for index, row in zip(rows, body.rows(len(rows)), strict=True):
        if index % 2:
            sheet.plate(row, lighter(FAINT, 0.4))
        label, cells = row.cut_left(_NAME_W)
        size = min(10, row.h - 2)
        sheet.text(table.labels[index], label.inset(3, 0), size, align=LEFT)
        for value, place in zip(table.rows[index], cells.columns(across), strict=True):
            if isinstance(value, str):
                sheet.text(value, place, size)
            else:
                _mark(sheet, value, place.centre, row.h - 1)


def _mark(sheet: Sheet, grade: Grade | None, centre: Point, size: float) -> None:
    sheet.stamp(f"grade{grade}", centre, size, partial(draw_grade, grade=grade))
