"""A sheet for each pupil of the sums that they have missed, and then one key to them all."""

from collections.abc import Sequence

from game.classroom.findings import dated_answers
from game.classroom.roster.pupils import Pupil
from game.classroom.worksheet import RIDDLES, SUMS, Worksheet, own_worksheet
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from scenes.engine.i18n import _
from scenes.paper.maths import terms_of, write
from scenes.paper.sheet import BaseSheet
from scenes.paper.skies import balloon_word
from scenes.paper.worksheet import draw_questions, subtitle
from sprites.characters import creatures
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.theme import PANEL, QUIET

_NAME_H, _LINE_H, _KEY_ACROSS, _KEY_SIZE = 19, 18, 6, 10
_SKY_LINES = 2


def draw_hardest(sheet: BaseSheet, pupils: Sequence[Pupil], topic: Topic | None, seed: int) -> None:
    """A pupil who has missed nothing gets no sheet, and the key says so."""
    # The place in the list tells namesakes apart.
    sheets = [
        (f"{place}. {sheet.legible(pupil.name)}", own_worksheet(pupil, topic, seed))
        for place, pupil in enumerate(pupils, 1)
    ]
    for name, asked in sheets:
        if asked:
            room = sheet.heading(_("My practice sums"), subtitle(topic, seed), creatures.owl)
            draw_questions(sheet, asked, room, False, name)
            sheet.end_page()
    room = sheet.heading(_("Answer key"), subtitle(topic, seed), creatures.owl)
    for pupil, (name, asked) in zip(pupils, sheets, strict=True):
        high = _NAME_H + (_LINE_H * (_lines_of_sums(asked) + _SKY_LINES) + 3 if asked else 0)
        if high > room.h:
            sheet.end_page()
            room = sheet.heading(_("Answer key"), subtitle(topic, seed), creatures.owl)
        box, room = room.cut_top(high)
        has_answered = any(dated_answers(pupil, topic))
        why_not = _("No missed sums, so no sheet.") if has_answered else _("No answers yet.")
        _draw_key(sheet, name, asked or why_not, box)
    sheet.end_page()


def _lines_of_sums(asked: Worksheet) -> int:
    return len(range(0, len(asked.sums), _KEY_ACROSS))


def _draw_key(sheet: BaseSheet, name: str, asked: Worksheet | str, box: Box) -> None:
    """In place of a worksheet, it takes the reason why there is none."""
    sheet.rule((box.x, box.y), (box.right, box.y))
    top, rest = box.cut_top(_NAME_H)
    whose, note = top.cut_left(top.w * 0.6, 6)
    sheet.text(name, whose, 11, PANEL, LEFT)
    if isinstance(asked, str):
        sheet.text(asked, note, _KEY_SIZE, QUIET, LEFT)
        return
    letters, rest = rest.cut_left(14)
    sums, below = rest.cut_top(_LINE_H * _lines_of_sums(asked))
    skies = below.cut_top(_LINE_H * _SKY_LINES)[0]
    for letter, y in (("A", sums.y), ("B", skies.y)):
        sheet.text(letter, Box(letters.x, y, letters.w, _LINE_H), _KEY_SIZE, QUIET, LEFT)
    cells = sums.grid(min(SUMS, _lines_of_sums(asked) * _KEY_ACROSS), _KEY_ACROSS)
    for sum_, cell in zip(asked.sums, cells, strict=False):
        write(sheet, terms_of(sum_, solved=True), cell.cut_right(8)[1], _KEY_SIZE, align=LEFT)
    for riddle, cell in zip(
        asked.riddles, skies.grid(RIDDLES, RIDDLES // _SKY_LINES), strict=False
    ):
        terms: list[str] = []
        for sum_ in (ExactSum(riddle.best.score, card) for card in riddle.cards):
            tick = [f"({balloon_word(riddle.is_on_mine)})"] if sum_ == riddle.best else []
            terms += [*([";"] if terms else []), *terms_of(sum_, solved=True), *tick]
        write(sheet, terms, cell.cut_right(8)[1], _KEY_SIZE, align=LEFT)
