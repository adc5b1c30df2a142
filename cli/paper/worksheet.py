"""A worksheet, and the same page again with its answers."""

from cli.paper.exercises import Exercises, Trick, exercises
from cli.paper.marks import draw_tick
from cli.paper.sheet import Sheet
from game.maths.cards import DIVIDE
from game.maths.sums import Sum
from game.pushpop.rules import Rules
from scenes.adults.teacher import paper_words as words
from scenes.engine.i18n import _, number
from scenes.engine.notation import card_text, remainder_mark, sum_text
from scenes.paper.worksheet import draw_line, section
from scenes.pushpop.presets import preset_name
from sprites.characters import creatures
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.theme import INK, OP_COLOURS, PANEL, PLAYER, QUIET

_SIZE = 16


def worksheet_pdf(rules: Rules, paper: str, seed: int) -> bytes:
    sheet, asked = Sheet(_(words.KINDS["worksheet"]), paper), exercises(rules, seed)
    subtitle = f"{preset_name(rules.preset or '')} · {_(words.SEED).format(seed=seed)}"
    for title, solved in ((words.KINDS["worksheet"], False), (words.ANSWER_KEY, True)):
        _Page(sheet, rules, solved).draw(sheet.heading(_(title), subtitle, creatures.cat), asked)
        sheet.end_page()
    return sheet.pdf()


class _Page:
    def __init__(self, sheet: Sheet, rules: Rules, solved: bool) -> None:
        self._sheet, self._rules, self._solved = sheet, rules, solved

    def draw(self, room: Box, asked: Exercises) -> None:
        top, room = room.cut_top(22, 10)
        if not self._solved:
            whose, when = top.cut_left(top.w * 0.66, 16)
            draw_line(self._sheet, _(words.NAME), whose)
            draw_line(self._sheet, _(words.DATE), when)
        first, room = room.cut_top(room.h * 0.39, 8)
        second, third = room.cut_top(room.h * 0.36, 8)
        cells = section(self._sheet, "A", _(words.WORK_OUT), first).grid(len(asked.sums), 2, 7)
        for index, (sum_, cell) in enumerate(zip(asked.sums, cells, strict=True), 1):
            self._draw_sum(sum_, self._numbered(index, cell))
        cells = section(self._sheet, "B", _(words.WHICH_CARD), second).grid(
            len(asked.missing_cards), 2, 7
        )
        for index, (sum_, cell) in enumerate(zip(asked.missing_cards, cells, strict=True), 1):
            self._draw_missing_card(sum_, self._numbered(len(asked.sums) + index, cell))
        note, third = section(self._sheet, "C", _(words.WHICH_MOVE), third).cut_top(12, 6)
        goal = _(words.HOW_TO_WIN).format(goal=number(self._rules.goal))
        self._sheet.text(goal, note.cut_left(28)[1], 11, QUIET, LEFT)
        for trick, box in zip(asked.tricks, third.columns(len(asked.tricks), 10), strict=True):
            self._draw_trick(trick, box)

    def _numbered(self, index: int, cell: Box) -> Box:
        mark, rest = cell.cut_left(24)
        self._sheet.text(f"{index})", mark, 9, QUIET)
        return rest

    def _blank(self, box: Box, answer: str) -> None:
        self._sheet.plate(box.at_most(h=28), None, 6, INK, 0.9)
        if self._solved:
            self._sheet.text(answer, box.inset(3, 0), _SIZE, PLAYER)

    def _draw_sum(self, sum_: Sum, box: Box) -> None:
        question, answer = box.cut_left(box.w * 0.48, 6)
        text = f"{sum_text(*sum_, solved=False)} =".replace(" ", "\xa0")
        self._sheet.text(text, question, _SIZE, align=RIGHT)
        result, rest = answer.cut_left(answer.w * 0.6)
        self._blank(result, number(sum_.result))
        # Every division has the box, so that it gives nothing away.
        if sum_.card.op is DIVIDE:
            mark, remainder = rest.cut_left(rest.w - 24)
            self._sheet.text(remainder_mark(), mark.inset(1, 0), 12)
            self._blank(remainder, str(sum_.remainder))

    def _draw_missing_card(self, sum_: Sum, box: Box) -> None:
        before, rest = box.cut_left(box.w * 0.27, 6)
        card, after = rest.cut_left(56, 6)
        self._sheet.text(number(sum_.score), before, _SIZE, align=RIGHT)
        self._blank(card, card_text(sum_.card))
        self._sheet.text(f"= {number(sum_.result)}", after, _SIZE, align=LEFT)

    def _draw_trick(self, trick: Trick, box: Box) -> None:
        sheet = self._sheet
        sheet.plate(box, None, 10, QUIET)
        owners = (words.MY_SCORE, words.THEIR_SCORE)
        for side, half in enumerate(box.inset(7, 4).rows(2, 2)):
            moves = trick.moves[2 * side : 2 * side + 2]
            title, rows = half.cut_top(18)
            sheet.text(f"{_(owners[side])}: {number(moves[0].score)}", title, 11.5, PANEL, LEFT)
            for move, row in zip(moves, rows.rows(2, 3), strict=True):
                tick, rest = row.cut_left(14, 6)
                sheet.plate(tick.at_most(14, 14), None, 3, OP_COLOURS[move.card.op], 1.2)
                self._draw_sum(move, rest)
                if self._solved and move == trick.winning:
                    sheet.stamp("tick", tick.centre, 18, draw_tick)
