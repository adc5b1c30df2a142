"""The class list: adding, renaming and removing pupils."""

import logging
from collections.abc import Callable
from functools import partial

from game.classroom.roster.choices import Choices
from game.classroom.roster.pupils import Pupil
from game.rooms.listing import changes_between
from host.rooms.amending import post_changes
from host.storage import StorageError
from scenes.adults.teacher.desk import Desk, DeskScene, numbered, owl_says, pupil_button
from scenes.adults.teacher.importing import import_list
from scenes.adults.teacher.report_words import progress_line
from scenes.adults.teacher.typing_in import PasteNames, TypeName
from scenes.classroom.phones.delivering import Delivery
from scenes.classroom.roster_words import shown
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.pick_file import TakesFiles
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PAPER
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import DARK, MAIN, button

_log = logging.getLogger(__name__)

_SUFFIXES = (".csv", ".xlsx", ".txt", ".tsv")


class ClassList(DeskScene, TakesFiles):
    name = "pupils"

    def __init__(self, app: App, desk: Desk | None = None) -> None:
        super().__init__(desk or Desk(app))
        self._pupils: list[Pupil] = []
        self._pager = Pager()
        self._delivery: Delivery | None = None

    def entered(self) -> None:
        self._pupils = self.desk.pupils()

    def take_file(self, data: bytes) -> None:
        self.desk.attempt(partial(self._import, data))

    def _import(self, source: bytes | str) -> None:
        import_list(self.desk, self, source, Choices())

    def _paste(self) -> None:
        self.app.stack.push(PasteNames(self.desk, self._import))

    def _pick(self) -> None:
        self.pick_file(_("Class list"), *_SUFFIXES)

    def _add(self) -> None:
        def add(name: str) -> None:
            self.desk.book.add(name)
            self._pager.first = len(self._pupils)
            self.app.stack.pop()

        self.app.stack.push(TypeName(self.desk, add))

    def _open(self, pupil: Pupil, index: int) -> None:
        def rename(name: str) -> None:
            self._amend(partial(self.desk.book.rename, pupil.id, name))
            self.app.stack.pop()

        push, title = self.app.stack.push, shown(numbered(pupil, index), 20)
        question = _("Remove {name}, and their progress?").format(name=shown(pupil.name, 14))
        naming = TypeName(self.desk, rename, pupil.name)
        choices = [
            Choice("close", _("Close")),
            Choice("rename", _("Rename"), partial(push, naming), file_icons.pencil),
            Choice(
                "remove", _("Remove"), partial(self._ask, question, [pupil]), file_icons.dustbin
            ),
        ]
        push(Dialog(self.app, f"{title}\n{progress_line(pupil)}", choices))

    def _ask(self, question: str, pupils: list[Pupil]) -> None:
        def remove() -> None:
            self._amend(partial(self.desk.book.remove, *(pupil.id for pupil in pupils)))
            self.entered()

        choices = [
            Choice("keep", _("Keep")),
            Choice("remove", _("Remove"), remove, file_icons.dustbin),
        ]
        self.app.stack.push(Dialog(self.app, question, choices))

    def _amend(self, change: Callable[[], None]) -> None:
        """Changes the book, here and on every room server that has had the class."""
        before = self.desk.pupils()
        change()
        try:
            post_changes(
                self.app.host.storage,
                self.desk.book.id,
                changes_between(before, self.desk.pupils()),
            )
        except StorageError as error:
            _log.warning("Cannot note a change to the class list: %s", error)
            self.app.notices.append(
                _("The storage is full or blocked, so no room server was told.")
            )
        self._delivery = Delivery(self.app)

    def _clear(self) -> None:
        self._ask(_("Remove every pupil, and their progress?"), self._pupils)

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, _("Class list")).cut_top(70 if ui.portrait else 56, GAP)
        empty = not self._pupils
        tools = (
            ("paste", _("Paste"), icons.cards, self._paste),
            ("import", _("File"), file_icons.bring_in, self._pick),
            ("add", _("Add one"), icons.plus, self._add),
            ("clear", _("Remove all"), file_icons.dustbin, self._clear),
        )
        for (name, label, icon, action), box in zip(tools, bar.columns(4, 5), strict=True):
            first, usable = name == "paste", name != "clear" or not empty
            control = Control(name, box, label, action, usable, default=first)
            button(ui, control, MAIN if first else DARK, icon, 18)
        if self._delivery and self._delivery.failed:
            note, room = room.cut_top(44 if ui.portrait else 26, 4)
            plate(ui, note, PAPER, 12)
            ui.text(
                _("A room server is out of reach. It will be told later."), note.inset(6, 0), 16
            )
        if empty:
            words = _(
                "Paste your pupils’ names, or open a CSV or .xlsx file. They leave this device "
                "only if pupils join with phones."
            )
            owl_says(ui, room.at_most(520, 140), words)
        for index, box in self._pager.cells(ui, room, range(len(self._pupils)), 220, 50):
            pupil = self._pupils[index]
            pupil_button(ui, box, pupil, index, partial(self._open, pupil, index))
