"""The class list: adding, renaming and removing pupils."""

from functools import partial

from game.classroom.roster.choices import Choices
from game.classroom.roster.pupils import Pupil
from host.saves.class_file import is_class_file
from scenes.adults.teacher.class_files import open_class_file
from scenes.adults.teacher.desk import Desk, DeskScene, numbered, owl_says, pupil_button
from scenes.adults.teacher.importing import import_list
from scenes.adults.teacher.report_words import progress_line
from scenes.adults.teacher.typing_in import PasteNames, TypeName
from scenes.classroom.roster_words import short_name, shown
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

_SUFFIXES = (".csv", ".xlsx", ".txt", ".tsv")


class ClassList(DeskScene, TakesFiles):
    name = "pupils"

    def __init__(self, app: App, desk: Desk | None = None) -> None:
        super().__init__(desk or Desk(app))
        self._pupils: list[Pupil] = []
        self._title, self._pager = "", Pager()

    def entered(self) -> None:
        self._pupils = self.desk.pupils()
        self._title = shown(self.desk.book.details().name, 12) or _("Class list")

    def take_file(self, data: bytes) -> None:
        take = partial(open_class_file, self.desk) if is_class_file(data) else self._import
        self.desk.attempt(partial(take, data))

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
            self.desk.amend(partial(self.desk.book.rename, pupil.id, name))
            self.app.stack.pop()

        push, title = self.app.stack.push, short_name(numbered(pupil, index), 20)
        question = _("Remove {name}, and their progress?").format(name=short_name(pupil.name, 14))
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
            self.desk.amend(partial(self.desk.book.remove, *(pupil.id for pupil in pupils)))
            self.entered()

        choices = [
            Choice("keep", _("Keep")),
            Choice("remove", _("Remove"), remove, file_icons.dustbin),
        ]
        self.app.stack.push(Dialog(self.app, question, choices))

    def _clear(self) -> None:
        self._ask(_("Remove every pupil, and their progress?"), self._pupils)

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, self._title).cut_top(70 if ui.portrait else 56, GAP)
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
        if self.desk.delivery and self.desk.delivery.failed:
            note, room = room.cut_top(44 if ui.portrait else 26, 4)
            plate(ui, note, PAPER, 12)
            words = _("The room server is out of reach. It will get this change later.")
            ui.text(words, note.inset(6, 0), 16)
        if empty:
            words = _(
                "Paste your pupils’ names, or open a CSV or .xlsx file. They leave this device "
                "only if pupils join with phones."
            )
            owl_says(ui, room.at_most(520, 140), words)
        for index, box in self._pager.cells(ui, room, range(len(self._pupils)), 220, 50):
            pupil = self._pupils[index]
            pupil_button(ui, box, pupil, index, partial(self._open, pupil, index))
