"""A topic's worksheet, and the same page again with its answers."""

from math import ceil

from game.classroom.worksheet import RIDDLES, Worksheet, worksheet
from game.maths.topics import Topic
from scenes.engine.i18n import _
from scenes.paper.maths import draw_sum
from scenes.paper.sheet import BaseSheet
from scenes.paper.skies import draw_riddle
from scenes.table.topic_words import topic_name
from sprites.characters import creatures
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.theme import FAINT, PANEL, QUIET, WHITE, lighter

_ACROSS, _SUM_H, _RIDDLE_H = 3, 37, 214


def subtitle(topic: Topic | None, seed: int) -> str:
    return " · ".join([*([topic_name(topic)] if topic else []), _("Set {seed}").format(seed=seed)])


def draw_worksheet(sheet: BaseSheet, topic: Topic, seed: int) -> None:
    asked = worksheet(topic, seed)
    for title, solved in ((_("Worksheet"), False), (_("Answer key"), True)):
        room = sheet.heading(title, subtitle(topic, seed), creatures.cat)
        draw_questions(sheet, asked, room, solved)
        sheet.end_page()


def draw_questions(
    sheet: BaseSheet, asked: Worksheet, room: Box, solved: bool, name: str = ""
) -> None:
    top, room = room.cut_top(24, 8)
    if not solved:
        whose, when = top.cut_left(top.w * 0.66, 16)
        draw_line(sheet, _("Name"), whose, name)
        draw_line(sheet, _("Date"), when)
    down = ceil(len(asked.sums) / _ACROSS)
    sums, room = section(sheet, "A", _("Work out each sum."), room).cut_top(down * _SUM_H, 6)
    cells = sums.grid(down * _ACROSS, _ACROSS, 4)
    for sum_, cell in zip(asked.sums, cells, strict=False):
        draw_sum(sheet, sum_, cell.inset(5, 0), solved)
    task = _("You won the trick! Work out both cards. Tick the one move that scores most.")
    note, room = section(sheet, "B", task, room).cut_top(12, 6)
    points = _("My balloon on a golden star: 2 points. On a star: 1. Theirs on a cactus: 1.")
    sheet.text(points, note.cut_left(30)[1], 10.5, QUIET, LEFT)
    boxes = room.cut_top(min(room.h, 2 * _RIDDLE_H))[0].grid(RIDDLES, 2, 8)
    for riddle, box in zip(asked.riddles, boxes, strict=False):
        draw_riddle(sheet, riddle, box, solved)


def draw_line(sheet: BaseSheet, title: str, box: Box, written: str = "") -> None:
    """A line to write on."""
    label, line = box.cut_left(sheet.width(title, 12), 8)
    sheet.text(title, label, 12, align=LEFT)
    sheet.text(written, line.moved(0, -2), 15, PANEL, LEFT)
    sheet.rule((line.x, box.bottom - 3), (line.right, box.bottom - 3))


def section(sheet: BaseSheet, letter: str, instruction: str, box: Box) -> Box:
    """A part's heading. Returns the room below it."""
    bar, rest = box.cut_top(24, 6)
    sheet.plate(bar, lighter(FAINT, 0.5), 12)
    mark, text = bar.cut_left(24, 6)
    sheet.plate(mark, PANEL, 12)
    sheet.text(letter, mark, 14, WHITE)
    sheet.text(instruction, text.cut_right(8)[1], 12.5, align=LEFT)
    return rest
