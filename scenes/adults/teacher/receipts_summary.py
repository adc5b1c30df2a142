"""What became of each receipt in a text. Those that need the teacher come first."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial

from game.classroom.receipt import ReceiptError
from game.classroom.receipt_search import Found
from game.classroom.roster.pupils import Pupil
from host.saves.classbook import class_books
from host.saves.homework_book import (
    Filed,
    Outcome,
    add_sender,
    file_receipts,
    give_receipt,
    guesses,
    one_write_each,
)
from scenes.adults.teacher.desk import Desk, DeskScene
from scenes.adults.teacher.receipts_words import flaw_words, outcome_words, sender
from scenes.adults.teacher.taking_in import Whose
from scenes.classroom.roster_words import class_name, short_name, shown
from scenes.engine.i18n import _
from scenes.engine.notices import sentence
from scenes.engine.page import page
from scenes.engine.pager import Pager
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.theme import BRONZE, GAP, LEAF, PLAYER, QUIET
from sprites.widgets import icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, button, tile

_ROW_W, _ROW_H, _NAME_SIZE, _NOTE_SIZE = 262, 58, 17, 14


class Summary(DeskScene):
    name = "receipts-summary"

    def __init__(self, desk: Desk, found: Found) -> None:
        super().__init__(desk)
        self._refused, self._pager = found.refused, Pager()
        self._books = class_books(self.app.host.storage)
        self._filed = file_receipts(self._books, desk.book, found.receipts)
        self.app.host.protect_storage()
        self.app.speaker.play(Cue.AGAIN if self._refused else Cue.RIGHT)
        self._count()

    @property
    def _unsure(self) -> list[Filed]:
        return [each for each in self._filed if not each.pupil]

    def _count(self) -> None:
        self._guesses = guesses(self._unsure)
        self._classes = {each.book: class_name(each.book.details()) for each in self._filed}
        self.app.notices += {sentence(told) for b in self._classes for told in b.take_notices()}
        outcomes = Counter(each.outcome for each in self._filed)
        counts = (
            (_("Taken in"), outcomes[Outcome.TAKEN] + outcomes[Outcome.ADDED]),
            (_("Already taken in"), outcomes[Outcome.NOTHING_NEW]),
            (_("To be matched"), outcomes[Outcome.UNSURE]),
            (_("Refused"), len(self._refused)),
        )
        self._totals = " · ".join(
            f"{label}: {count}".replace(" ", "\xa0") for label, count in counts if count
        )
        self.app.say(self._totals)

    def _ask_whose(self, filed: Filed) -> None:
        desk = copy(self.desk)
        desk.book = filed.book
        self.app.stack.push(Whose(desk, filed.receipt.name, partial(self._give, filed)))

    def _give(self, filed: Filed, pupil: Pupil) -> None:
        self._refile(filed, give_receipt(filed.book, filed.receipt, pupil))

    def _accept_guesses(self) -> None:
        with self._refiling_many():
            for at, filed in enumerate(self._filed):
                if pupil := self._guesses.get(filed.receipt.results.id):
                    self._filed[at] = give_receipt(filed.book, filed.receipt, pupil)

    def _add_all(self) -> None:
        with self._refiling_many():
            for at, filed in enumerate(self._filed):
                if not filed.pupil and filed.receipt.name:
                    self._filed[at] = add_sender(filed.book, filed.receipt)

    @contextmanager
    def _refiling_many(self) -> Iterator[None]:
        try:
            with one_write_each(self._classes):
                yield
        finally:
            self._count()

    def _refile(self, old: Filed, new: Filed) -> None:
        self._filed[self._filed.index(old)] = new
        self._count()

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Receipts"))
        if ui.portrait:
            totals, room = room.cut_top(54, GAP)
            place, room = room.cut_bottom(54, GAP)
        else:
            top, room = room.cut_top(54, GAP)
            place, totals = top.cut_right(top.w * 0.48, GAP)
        board(ui, totals, 16)
        ui.text(self._totals, totals.inset(GAP, 3), 18)
        self._draw_button(ui, place)
        taken = (each for each in self._filed if each.pupil)
        rows: list[Filed | ReceiptError] = [*self._unsure, *self._refused, *taken]
        for (index, row), box in self._pager.cells(ui, room, [*enumerate(rows)], _ROW_W, _ROW_H):
            if isinstance(row, ReceiptError):
                board(ui, box, 16)
                _draw_row(ui, box, icons.cross, PLAYER, sender(row.name), flaw_words(row))
            else:
                self._draw_filed(ui, box, index, row)

    def _draw_button(self, ui: Ui, place: Box) -> None:
        """Adding is never the gold one, as a hurried press would list pupils twice."""
        action: Callable[[], None]
        if self._guesses:
            name, label, action = "guesses", _("Yes to every guess"), self._accept_guesses
        elif unsure := self._unsure:
            name, label = "match", _("Choose the pupil")
            action = partial(self._ask_whose, unsure[0])
            if any(each.receipt.name for each in unsure):
                place, beside = place.columns(2, GAP)
                add = partial(self.desk.attempt, self._add_all)
                button(ui, Control("add-all", beside, _("Add them as new pupils"), add), size=16)
        else:
            name, label, action = "ok", _("OK"), self.back
        press = partial(self.desk.attempt, action)
        button(ui, Control(name, place, label, press, default=name != "guesses"), MAIN, size=19)

    def _draw_filed(self, ui: Ui, box: Box, index: int, filed: Filed) -> None:
        name = filed.pupil.name if filed.pupil else sender(filed.receipt.name)
        note = outcome_words(filed.outcome)
        if guess := self._guesses.get(filed.receipt.results.id):
            note = _("Is it {name}?").format(name=short_name(guess.name, 14))
        if self._books[1:]:
            note += f" · {shown(self._classes[filed.book], 8)}"
        ask = partial(self._ask_whose, filed)
        face = tile(ui, Control(f"receipt{index}", box, f"{name}: {note}", ask))
        icon, colour = (icons.tick, LEAF) if filed.pupil else (icons.question, BRONZE)
        _draw_row(ui, face, icon, colour, name, note)


def _draw_row(ui: Ui, box: Box, icon: str, colour: str, name: str, note: str) -> None:
    mark, words = box.inset(6, 1).cut_left(32, 6)
    icon_disc(ui, icon, colour, mark.centre, 30)
    upper, lower = words.at_most(h=56).cut_top(24)
    ui.text(short_name(name, upper.w / _NAME_SIZE), upper, _NAME_SIZE, align=LEFT)
    ui.text(note, lower, _NOTE_SIZE, QUIET, LEFT)
