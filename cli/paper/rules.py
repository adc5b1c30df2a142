"""The rules and a score sheet, on one page."""

from cli.paper.marks import draw_arrow
from cli.paper.sheet import Sheet
from game.pushpop.rules import MAX_SEATS, MIN_SEATS, Rules
from scenes.adults.teacher import paper_words as words
from scenes.engine.i18n import _, number
from scenes.paper.worksheet import draw_line
from scenes.pushpop.presets import preset_name, start_to_goal
from sprites.characters import creatures
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.theme import FAINT, INK, PANEL, QUIET, WHITE, lighter

_STEP = 25
# A game with no cap lasts about twice this many tricks.
_ROWS_WITHOUT_CAP = 20
# For a tie at the cap.
_SPARE_ROWS = 1


def rules_pdf(rules: Rules, paper: str) -> bytes:
    preset, title = rules.preset or "", _(words.KINDS["rules"])
    seats = MAX_SEATS if preset == "party" else MIN_SEATS
    sheet = Sheet(title, paper)
    below = f"{preset_name(preset)} · {start_to_goal(rules)}"
    room = sheet.heading(f"{_('Race')}: {title}", below, creatures.puppy)
    for index, step in enumerate(words.rules_in_words(rules, seats), 1):
        row, room = room.cut_top(_STEP)
        mark, text = row.cut_left(19, 8)
        sheet.plate(mark.at_most(19, 19), PANEL, 9.5)
        sheet.text(str(index), mark, 12, WHITE)
        sheet.text(step, text, 11.5, align=LEFT)
        if index == 2:
            row, room = room.cut_top(34)
            _draw_suits(sheet, rules, row.cut_left(27)[1].inset(0, 2))
    winner, room = room.cut_top(8)[1].cut_bottom(24, 4)
    draw_line(sheet, _(words.WINNER), winner.at_most(300))
    if rules.cap:
        _draw_table(sheet, room, seats, range(rules.cap + _SPARE_ROWS + 1), rules)
    else:
        left, right = room.columns(2, 10)
        _draw_table(sheet, left, seats, range(_ROWS_WITHOUT_CAP + 1), rules)
        _draw_table(
            sheet, right, seats, range(_ROWS_WITHOUT_CAP + 1, 2 * _ROWS_WITHOUT_CAP + 2), rules
        )
    sheet.end_page()
    return sheet.pdf()


def _draw_suits(sheet: Sheet, rules: Rules, box: Box) -> None:
    sheet.plate(box, lighter(FAINT, 0.5), 8)
    marks, text = box.inset(8, 0).cut_right(46 * len(rules.operations))
    sheet.text(_(words.STRONGER), text, 11.5, align=LEFT)
    for op, place in zip(
        sorted(rules.operations), marks.columns(len(rules.operations)), strict=True
    ):
        sheet.badge(op, place.centre, 26)
        if op is not max(rules.operations):
            sheet.stamp("arrow", place.at(1, 0.5), 11, draw_arrow)


def _draw_table(sheet: Sheet, box: Box, seats: int, tricks: range, rules: Rules) -> None:
    def cells(row: Box) -> list[Box]:
        first, rest = row.cut_left(32)
        sum_, scores = rest.cut_left(rest.w * (0.5 if seats == MIN_SEATS else 0.36))
        return [first, sum_, *scores.columns(seats)]

    header, body = box.cut_top(30)
    for cell, title in zip(cells(header), [words.TRICK, words.SUM, *[""] * seats], strict=True):
        sheet.plate(cell, lighter(FAINT, 0.5) if title else None, 0, INK)
        if title:
            sheet.text(_(title), cell.inset(2), 11)
        else:
            sheet.text(_(words.NAME), cell.inset(3, 1).cut_top(9)[0], 7, QUIET, LEFT)
    for column in cells(body)[1:]:
        sheet.rule((column.x, column.y), (column.x, column.bottom))
    for trick, row in zip(tricks, body.rows(len(tricks)), strict=True):
        count, sum_, *scores = cells(row)
        sheet.rule((row.x, row.bottom), (row.right, row.bottom))
        if trick:
            sheet.text(str(trick), count, 10, QUIET)
        else:
            sheet.text(_(words.START), sum_, 11)
            for cell in scores:
                sheet.text(number(rules.start), cell, 12)
        if trick == rules.cap:
            sheet.plate(row.cut_bottom(0)[0].inset(0, -1), INK)
    sheet.plate(box, None, 0, INK)
