"""Pupils × skills, a page at a time."""

from math import ceil

from game.classroom.roster.overview import tried_skills
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.standing import Level
from game.maths.skills import Size, Skill
from scenes.adults.teacher.desk import Desk, DeskScene, numbered, one_line
from scenes.adults.teacher.help_groups import draw_no_skills
from scenes.adults.teacher.report_words import level_name, tricky_note
from scenes.classroom.roster_words import short_name
from scenes.engine.i18n import _, sign
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.table.maths.skill_words import size_name, skill_name
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import line_art
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.maths.cards import badge
from sprites.theme import FAINT, INK, PANEL, PAPER, QUIET, WHITE, lighter
from sprites.widgets.skill_levels import level_mark

_Group = tuple[Size, list[Skill]]
_NARROWEST_NAME, _NARROWEST_CELL, _WIDEST_CELL = 96, 22, 38
_ROW, _HEADER, _BETWEEN = 25, 58, 6
# A group is at least as wide as this many cells, for its heading.
_FEWEST_CELLS = 4


def _cells_in(groups: list[_Group]) -> int:
    return sum(max(_FEWEST_CELLS, len(skills)) for _size, skills in groups)


class HeatMap(DeskScene):
    name = "heat-map"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pupils = desk.everyone()
        self._groups = list(tried_skills(self._pupils).items())
        self._pager = Pager()

    def _spreads(self, w: float) -> list[list[_Group]]:
        """The groups of columns, shared out among as many pages as the width needs."""
        spreads: list[list[_Group]] = [[]]
        for group in self._groups:
            wider = [*spreads[-1], group]
            needed = _NARROWEST_NAME + _cells_in(wider) * _NARROWEST_CELL + len(wider) * _BETWEEN
            if needed > w and spreads[-1]:
                spreads.append([])
            spreads[-1].append(group)
        return spreads

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Heat map"))
        if not self._groups:
            draw_no_skills(ui, room, self.app, self._pupils)
            return
        bar, sheet = room.cut_bottom(50, 5)
        plate(ui, sheet, PAPER, 14)
        key, table = sheet.inset(6, 4).cut_bottom(54 if ui.portrait else 34, 2)
        self._draw_key(ui, key)
        spreads, rows = self._spreads(table.w), max(1, int((table.h - _HEADER) / _ROW))
        pages = ceil(len(self._pupils) / rows) * len(spreads)
        current = min(self._pager.first, pages - 1)
        block, spread = divmod(current, len(spreads))
        places = range(block * rows, min(len(self._pupils), (block + 1) * rows))
        self._draw_table(ui, table, spreads[spread], places, rows)
        self._pager.turn_buttons(ui, bar, current, pages)

    def _draw_table(self, ui: Ui, box: Box, groups: list[_Group], places: range, rows: int) -> None:
        count, gaps = _cells_in(groups), len(groups) * _BETWEEN
        cell = max(_NARROWEST_CELL, min(_WIDEST_CELL, int((box.w * 0.7 - gaps) / count)))
        names_w = min(260, box.w - count * cell - gaps)
        header, body = box.at_most(names_w + count * cell + gaps).cut_top(_HEADER)
        columns = self._draw_header(ui, header.cut_left(names_w)[1], groups, cell)
        for index, row in zip(places, body.rows(rows), strict=False):
            pupil = self._pupils[index]
            if index % 2:
                plate(ui, row, lighter(FAINT, 0.45), 6)
            one_line(
                ui, numbered(pupil, index), row.cut_left(names_w)[0].inset(2, 0), 16, short_name
            )
            for skill, x in columns.items():
                ui.put(level_mark(pupil.level(skill), min(cell, row.h) - 2), (x, row.centre[1]))
            ui.descriptions.append(_description(pupil, index, list(columns)))

    def _draw_header(self, ui: Ui, box: Box, groups: list[_Group], cell: int) -> dict[Skill, float]:
        """Returns the middle of each column."""
        columns = {}
        for size, skills in groups:
            group, box = box.cut_left(_BETWEEN)[1].cut_left(_cells_in([(size, skills)]) * cell)
            heading, signs = group.cut_top(19, 1)
            plate(ui, heading, PANEL, 8)
            ui.text(size_name(size), heading.inset(2, 0), 14, WHITE)
            places = signs.at_most(len(skills) * cell).columns(len(skills))
            for skill, place in zip(skills, places, strict=True):
                columns[skill] = x = place.centre[0]
                ui.put(badge(skill.op, sign(skill.op), 21), (x, place.y + 11))
                if skill.tricky:
                    ui.put(line_art("*", 34, INK), (x, place.y + 37))
        return columns

    def _draw_key(self, ui: Ui, box: Box) -> None:
        note, marks = box.cut_bottom(15)
        ui.text(tricky_note(), note, 12, QUIET)
        places = marks.at_most(560).grid(len(Level), 2 if ui.portrait else 4)
        for level, place in zip((*list(Level)[1:], Level.UNTRIED), places, strict=True):
            mark, words = place.at_most(130).cut_left(18, 4)
            ui.put(level_mark(level, 17), mark.centre)
            ui.text(level_name(level), words, 14, align=LEFT)


def _description(pupil: Pupil, index: int, skills: list[Skill]) -> str:
    tried = [
        f"{skill_name(each)}: {level_name(pupil.level(each))}"
        for each in skills
        if pupil.level(each)
    ]
    return f"{numbered(pupil, index)}: {'; '.join(tried) or level_name(Level.UNTRIED)}"
