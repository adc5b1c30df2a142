"""The class report: the results of homework and lessons, the heat map, and who needs help."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from cli.paper.results_report import draw_tables
from cli.paper.sheet import Sheet, wrapped
from game.classroom.details import Details
from game.classroom.roster.overview import help_groups, tried_skills
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.standing import Level
from game.maths.cards import Op
from game.maths.skills import Size, Skill
from game.maths.topics import Topic
from scenes.adults.teacher import paper_words as words
from scenes.adults.teacher.report_words import (
    level_name,
    name_of,
    no_help_needed,
    pupil_count,
    tricky_note,
)
from scenes.adults.teacher.results_tables import tables
from scenes.engine.i18n import _, number
from scenes.table.maths.skill_words import size_name, skill_name
from sprites.characters import creatures
from sprites.engine.box import Box, Point
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import can_draw
from sprites.theme import FAINT, INK, PANEL, QUIET, WHITE, lighter
from sprites.widgets.skill_levels import draw_level

_HEADER, _LINE, _INDENT = 42, 16, 26
# Rows close up as far as this, so that a class of 35 takes one page.
_ROW, _TIGHTEST_ROW = 16, 11
_NAME_W, _COUNT_W, _BETWEEN, _FEWEST_CELLS = 150, 46, 5, 3


class _Line(NamedTuple):
    text: str
    is_title: bool = False
    # Its badge stands before the text.
    op: Op | None = None


def report_pdf(
    pupils: Sequence[Pupil], paper: str, today: date, details: Details, topic: Topic | None
) -> bytes:
    sheet = Sheet(_(words.CLASS_PROGRESS), paper, turned=True)
    about = filter(None, (sheet.legible(details.name), pupil_count(len(pupils)), str(today)))
    new_page = partial(sheet.heading, subtitle=" · ".join(about), rider=creatures.owl)
    labels = [f"{place}. {sheet.legible(name_of(each))}" for place, each in enumerate(pupils, 1)]
    results = list(tables(pupils, labels, details.homeworks, topic))
    draw_tables(sheet, results, partial(new_page, _("Results")))
    lines: list[_Line] = []
    if tried_skills(pupils):
        _draw_heat_map(sheet, pupils, labels, partial(new_page, _(words.CLASS_PROGRESS)))
        lines += _help_lines(pupils, labels, sheet.box.w - _INDENT)
    elif not results:
        lines.append(_Line(no_help_needed(pupils)))
        lines += [_Line(pupil_count(len(pupils)), True)] * bool(pupils)
        lines += _names(labels, sheet.box.w - _INDENT)
    title = _(words.WHO_NEEDS_HELP if tried_skills(pupils) else words.CLASS_PROGRESS)
    if lines := [*lines, *_spelling_lines(pupils, sheet.box.w - _INDENT)]:
        _draw_lines(sheet, lines, partial(new_page, title))
    return sheet.pdf()


def _draw_heat_map(
    sheet: Sheet, pupils: Sequence[Pupil], labels: list[str], new_page: Callable[[], Box]
) -> None:
    groups, done = tried_skills(pupils), 0
    while done < len(pupils):
        key, table = new_page().cut_bottom(16, 6)
        header, body = table.cut_top(_HEADER)
        columns, cell = _draw_header(sheet, header, groups)
        fitting = min(len(pupils) - done, int(body.h / _TIGHTEST_ROW))
        rows = body.cut_top(min(body.h, fitting * _ROW))[0].rows(fitting)
        for index, row in enumerate(rows, done):
            if index % 2:
                sheet.plate(row, lighter(FAINT, 0.55))
            _draw_pupil(sheet, row, labels[index], pupils[index], columns, cell)
        _draw_key(sheet, key)
        sheet.end_page()
        done += fitting


def _draw_lines(sheet: Sheet, lines: Iterable[_Line], new_page: Callable[[], Box]) -> None:
    room = new_page()
    for text, is_title, op in lines:
        # A title needs a line under it.
        if room.h < _LINE * (3 if is_title else 1):
            sheet.end_page()
            room = new_page()
        line, room = room.cut_top(8 if is_title else 0)[1].cut_top(_LINE)
        mark, line = line.cut_left(_INDENT)
        if op is not None:
            sheet.badge(op, mark.at(0.4, 0.5), 18)
        sheet.text(text, line, 13 if is_title else 11, PANEL if is_title else INK, LEFT)
    sheet.end_page()


def _help_lines(pupils: Sequence[Pupil], labels: list[str], w: float) -> Iterator[_Line]:
    groups = help_groups(pupils)
    if not groups:
        yield _Line(no_help_needed(pupils))
    for skill, members in groups:
        yield _Line(f"{skill_name(skill)} ({pupil_count(len(members))})", True, skill.op)
        yield from _names((labels[index] for index in members), w)


def _names(labels: Iterable[str], w: float) -> Iterator[_Line]:
    return map(_Line, wrapped(", ".join(each.replace(" ", "\xa0") for each in labels), 11, w))


def _spelling_lines(pupils: Sequence[Pupil], w: float) -> Iterator[_Line]:
    spelt = [
        f"{place}. " + "".join(c if can_draw(c) else f" U+{ord(c):04X} " for c in pupil.name)
        for place, pupil in enumerate(pupils, 1)
        if not can_draw(pupil.name)
    ]
    if spelt:
        yield _Line(_(words.MISSING_LETTERS), True)
        for text in (_(words.MISSING_NOTE), *spelt):
            yield from map(_Line, wrapped(text, 11, w))


def _draw_header(
    sheet: Sheet, box: Box, groups: dict[Size, list[Skill]]
) -> tuple[dict[Skill, float], float]:
    """Returns the middle of each column, and their width."""
    counts, box = box.cut_left(_NAME_W)[1].cut_left(2 * _COUNT_W)
    for title, place in zip((words.ANSWERS, words.RIGHT), counts.columns(2), strict=True):
        sheet.text(_(title), place.inset(1), 8, QUIET)
    spans = {size: max(_FEWEST_CELLS, len(skills)) for size, skills in groups.items()}
    cell = min(26, (box.w - _BETWEEN * len(groups)) / max(1, sum(spans.values())))
    columns = {}
    for size, skills in groups.items():
        group, box = box.cut_left(_BETWEEN)[1].cut_left(spans[size] * cell)
        heading, signs = group.cut_top(16, 2)
        sheet.plate(heading, PANEL, 6)
        sheet.text(size_name(size), heading.inset(2, 0), 10, WHITE)
        for skill, place in zip(
            skills, signs.at_most(len(skills) * cell).columns(len(skills)), strict=True
        ):
            columns[skill] = place.centre[0]
            sheet.badge(skill.op, (columns[skill], place.y + 7), 14)
            sheet.text("*" if skill.tricky else "", place.cut_bottom(4)[0], 13)
    return columns, cell


def _draw_pupil(
    sheet: Sheet, row: Box, label: str, pupil: Pupil, columns: dict[Skill, float], cell: float
) -> None:
    name, rest = row.cut_left(_NAME_W)
    sheet.text(label, name.inset(3, 0), min(10, row.h - 2), align=LEFT)
    counts = rest.cut_left(2 * _COUNT_W)[0].columns(2)
    for count, place in zip(pupil.totals, counts, strict=True):
        sheet.text(number(count), place, 9)
    for skill, x in columns.items():
        _mark(sheet, pupil.level(skill), (x, row.centre[1]), min(cell, row.h) - 1.5)


def _draw_key(sheet: Sheet, box: Box) -> None:
    for level in (*list(Level)[1:], Level.UNTRIED):
        place, box = box.cut_left(105)
        mark, text = place.cut_left(14, 4)
        _mark(sheet, level, mark.centre, 14)
        sheet.text(level_name(level), text, 10, align=LEFT)
    sheet.text(tricky_note(), box, 10, QUIET, LEFT)


def _mark(sheet: Sheet, level: Level, centre: Point, size: float) -> None:
    sheet.stamp(level.name, centre, size, partial(draw_level, level=level))
