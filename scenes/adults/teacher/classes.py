"""The teacher's classes: choosing one, adding one, and opening one from a file."""

from functools import partial
from typing import NamedTuple

from game.classroom.details import Details
from game.classroom.link import ClassPage
from host.saves.class_file import CLASS_SUFFIX
from host.saves.classbook import class_books
from scenes.adults.teacher.class_files import open_class_file
from scenes.adults.teacher.class_list import ClassList
from scenes.adults.teacher.class_page import OneClass, class_balloon
from scenes.adults.teacher.desk import Desk, DeskScene, one_line
from scenes.adults.teacher.report_words import pupil_count
from scenes.adults.teacher.typing_in import TypeClassName
from scenes.classroom.roster_words import class_name
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.pick_file import TakesFiles
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, QUIET
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import DARK, MAIN, button, icon_button, tile

_CARD_W, _CARD_H, _EDIT_W = 270, 72, 52


class _Listed(NamedTuple):
    details: Details
    pupils: int


class Classes(DeskScene, TakesFiles):
    name = "classes"

    def __init__(self, app: App) -> None:
        super().__init__(Desk(app))
        self._classes: list[_Listed] = []
        self._current, self._pager = "", Pager()

    def entered(self) -> None:
        self.app.host.keep_link("class", ClassPage.CLASSES)
        books = class_books(self.app.host.storage)
        listed = [_Listed(each.details(), len(self.desk.pupils(each))) for each in books]
        self._classes = sorted(listed, key=lambda each: each.details.name.casefold())
        self._current = self.desk.book.id

    def take_file(self, data: bytes) -> None:
        self.desk.attempt(partial(open_class_file, self.desk, data))

    def _choose(self, class_id: str) -> None:
        was_current = class_id == self._current
        self.desk.choose(class_id)
        if was_current and not self.desk.pupils():
            self.app.stack.push(ClassList(self.app, self.desk))
        else:
            self.back()

    def _edit(self, class_id: str) -> None:
        self.app.stack.push(OneClass(Desk(self.app, class_id)))

    def _add(self) -> None:
        def add(name: str) -> None:
            self.desk.add_class(name)
            self.app.stack.pop()
            self.app.stack.push(ClassList(self.app, self.desk))

        self.app.stack.push(TypeClassName(self.desk, add))

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, _("Classes")).at_most(760).cut_bottom(56, GAP)
        for index, box in self._pager.cells(ui, room, range(len(self._classes)), _CARD_W, _CARD_H):
            self._draw_class(ui, box, index)
        add, bring = bar.columns(2, GAP)
        button(ui, Control("new-class", add, _("New class"), self._add), MAIN, icons.plus, 20)
        pick = partial(self.pick_file, _("Open a class"), CLASS_SUFFIX)
        control = Control("open-class", bring, _("Open a file"), pick)
        button(ui, control, DARK, file_icons.bring_in, 20)

    def _draw_class(self, ui: Ui, box: Box, index: int) -> None:
        details, pupils = self._classes[index]
        name, count, is_current = (
            class_name(details),
            pupil_count(pupils),
            details.id == self._current,
        )
        edit, card = box.cut_right(_EDIT_W, 4)
        choose = partial(self.desk.attempt, partial(self._choose, details.id))
        control = Control(
            f"class{index}", card, f"{name}: {count}", choose, default=is_current, chosen=is_current
        )
        face = tile(ui, control).inset(6, 4)
        picture, words = face.cut_left(min(face.h, 64), 6)
        ui.put(class_balloon(details, min(picture.w, picture.h)), picture.centre)
        below, above = words.at_most(h=52).cut_bottom(20)
        one_line(ui, name, above.cut_right(12)[1], 22)
        ui.text(count, below, 15, QUIET, LEFT)
        label = _("Change {name}").format(name=name)
        change = Control(f"edit{index}", edit, label, partial(self._edit, details.id))
        icon_button(ui, change, file_icons.pencil)
