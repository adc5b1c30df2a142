"""A receipt's link has been opened. It needs no gate, so it shows none of a class's results."""

from functools import partial

from game.classroom.receipt import Receipt, ReceiptError, read_receipt
from game.classroom.roster.pupils import Pupil
from host.saves.classbook import ClassBook, class_books
from host.saves.classes import choose_class
from host.saves.homework_book import Filed, Outcome, book_for, file_receipt, give_receipt
from scenes.adults.teacher.desk import Desk, DeskScene
from scenes.adults.teacher.receipts_words import flaw_words, outcome_words, sender, work_words
from scenes.adults.teacher.results import ClassResults
from scenes.adults.teacher.taking_in import Whose
from scenes.classroom.roster_words import class_name, short_name, shown
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.share_link import share_control
from scenes.menus.gate import behind_gate
from sounds.cues import Cue
from sprites.characters import creatures
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, LEAF, PANEL, PLAYER, QUIET
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, button

_BUTTON_H, _NAME_SIZE = 56, 22


def open_receipt(app: App, link: str) -> None:
    """One receipt after another takes the last one's place."""
    while any(isinstance(scene, OpenedReceipt) for scene in app.stack.scenes):
        app.stack.pop()
    app.stack.push(opened := OpenedReceipt(app, link))
    opened.read()


class OpenedReceipt(DeskScene):
    """The receipt stays in the page's address until it is taken in, or this page is left."""

    name = "receipt-opened"

    def __init__(self, app: App, link: str) -> None:
        super().__init__(Desk(app))
        self._link, self._class = link, ""
        self._receipt: Receipt | None = None
        self._filed: Filed | None = None
        self._name = self._note = ""

    def read(self) -> None:
        try:
            self._receipt = receipt = read_receipt(self._link)
        except ReceiptError as error:
            self._tell(error.name, f"{_('This receipt can’t be taken in.')} {flaw_words(error)}")
            return
        if book := book_for(class_books(self.app.host.storage), receipt):
            self._take_into(book)
        else:
            words = _("The class is not on this device. Send this link to the teacher.")
            self._tell(sender(receipt.name), words)

    def back(self) -> None:
        self.app.host.forget_link("#")
        super().back()

    def _tell(self, name: str, note: str) -> None:
        self._name, self._note = name, note
        self.app.say(f"{name}. {note}".lstrip(". "))

    def _take_into(self, book: ClassBook) -> None:
        assert self._receipt
        self.desk.book, self._class = book, class_name(book.details())
        self._show(filed := file_receipt(book, self._receipt))
        if filed.outcome is Outcome.UNSURE:
            self._ask_whose()

    def _ask_whose(self) -> None:
        assert self._receipt
        self.app.stack.push(Whose(self.desk, self._receipt.name, self._give, only_names=True))

    def _give(self, pupil: Pupil) -> None:
        assert self._receipt
        listed = next((each for each in self.desk.pupils() if each.id == pupil.id), pupil)
        self._show(give_receipt(self.desk.book, self._receipt, listed))

    def _show(self, filed: Filed) -> None:
        self._filed = filed
        # This tells of any trouble with the storage.
        self.desk.pupils()
        if filed.pupil:
            self.app.host.forget_link("#")
            self.app.host.protect_storage()
            self.app.speaker.play(Cue.RIGHT)
        name = filed.pupil.name if filed.pupil else sender(filed.receipt.name)
        self._tell(name, f"{outcome_words(filed.outcome)}\n{shown(self._class, 14)}")

    def _show_results(self) -> None:
        """Of the receipt's class and topic, whichever were chosen before."""
        assert self._receipt
        choose_class(self.app.host.storage, self.desk.book.id)
        self.app.stack.push(ClassResults(self.app, self._receipt.results.topic))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Homework receipt"))
        room = room.at_most(*((420, 480) if ui.portrait else (620, 330)))
        bar, card = room.cut_bottom((_BUTTON_H + GAP) * (2 if ui.portrait else 1) - GAP, GAP)
        board(ui, card, 22)
        inside = card.inset(14, GAP)
        picture, words = (
            inside.cut_top(inside.h * 0.34) if ui.portrait else inside.cut_left(140, GAP)
        )
        self._draw_owl(ui, picture)
        name, words = words.cut_top(words.h * 0.22)
        ui.text(short_name(self._name, name.w / _NAME_SIZE), name, 28, PANEL)
        if self._receipt:
            work, words = words.cut_top(words.h * 0.44)
            ui.text(work_words(self._receipt), work, 18, QUIET)
        ui.text(self._note, words, 20)
        first, second = bar.grid(2, 1 if ui.portrait else 2, GAP)
        self._draw_buttons(ui, first if self._receipt else bar.at_most(first.w, first.h), second)

    def _draw_owl(self, ui: Ui, box: Box) -> None:
        size, is_taken = round(min(box.w, box.h, 120)), self._filed and self._filed.pupil
        mood = Mood.HAPPY if is_taken else Mood.CALM if self._receipt else Mood.WORRIED
        ui.put(portrait(creatures.owl, size, mood), box.centre)
        if is_taken or not self._receipt:
            icon, colour = (icons.tick, LEAF) if is_taken else (icons.cross, PLAYER)
            icon_disc(
                ui, icon, colour, Box.around(box.centre, size, size).at(0.92, 0.78), size * 0.4
            )

    def _draw_buttons(self, ui: Ui, first: Box, second: Box) -> None:
        app, filed = self.app, self._filed
        if filed and not filed.pupil:
            choose = Control("whose", first, _("Choose the pupil"), self._ask_whose, default=True)
            button(ui, choose, MAIN, icons.people, 20)
        elif self._receipt and not filed:
            link = (app.host.site_address() or "") + self._link
            button(
                ui, share_control(app, first, link)._replace(default=True), MAIN, file_icons.link
            )
            take = partial(self._take_into, self.desk.book)
            button(ui, Control("take", second, _("I’m the teacher: take it in"), take), size=18)
        else:
            button(ui, Control("ok", first, _("OK"), self.back, default=True), MAIN, icons.tick)
        if filed and filed.pupil:
            results, wrong = second.columns(2, GAP)
            show = partial(behind_gate, app, partial(self.desk.attempt, self._show_results))
            button(ui, Control("results", results, _("Results"), show), icon=icons.grid, size=18)
            button(ui, Control("wrong", wrong, _("Wrong pupil?"), self._ask_whose), size=18)
