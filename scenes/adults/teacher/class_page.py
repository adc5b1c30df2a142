"""One class: its list, its name, its balloon, its file, and deleting it."""

from collections.abc import Callable
from functools import partial

from game.classroom.details import Details
from game.hangar.things import Shelf, things_on
from scenes.adults.panels import card
from scenes.adults.teacher.class_files import save_class_file
from scenes.adults.teacher.class_list import ClassList
from scenes.adults.teacher.desk import Desk, DeskScene
from scenes.adults.teacher.report_words import pupil_count
from scenes.adults.teacher.typing_in import TypeClassName
from scenes.classroom.roster_words import class_name, shown
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.hangar.names import thing_name
from sprites.characters.thumbnails import thing_art
from sprites.engine.group import Picture
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, QUIET
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import DARK, MAIN, PLAIN, Style, button, tile
from sprites.widgets.icons import Icon

_ROW, _BALLOON_CARD = 58, 88


def class_balloon(details: Details, size: float) -> Picture:
    return thing_art(Shelf.BALLOON.value, details.outfit.balloon, round(size))


class OneClass(DeskScene):
    name = "one-class"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._details, self._pupils = Details(), 0

    def entered(self) -> None:
        self._details, self._pupils = self.desk.book.details(), len(self.desk.pupils())

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.desk.book.change_details(name=name)
            self.app.stack.pop()

        self.app.stack.push(TypeClassName(self.desk, rename, self._details.name))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.desk.amend(self.desk.book.delete)
            self.app.stack.pop()

        question = _("Delete {name} from this device, with its pupils and all their results?")
        choices = [
            Choice("keep", _("Keep")),
            Choice("delete", _("Delete"), delete, file_icons.dustbin),
        ]
        name = shown(class_name(self._details), 14)
        self.app.stack.push(Dialog(self.app, question.format(name=name), choices))

    def draw(self, ui: Ui) -> None:
        app, desk, push = self.app, self.desk, self.app.stack.push
        entries: tuple[tuple[str, str, Icon, Style, Callable[[], object]], ...] = (
            ("list", _("Class list"), icons.people, MAIN, lambda: push(ClassList(app, desk))),
            ("rename", _("Rename"), file_icons.pencil, PLAIN, self._rename),
            ("balloon", _("Balloon"), icons.balloon, PLAIN, lambda: push(ChooseBalloon(desk))),
            (
                "save",
                _("Save to a file"),
                file_icons.send_out,
                PLAIN,
                partial(save_class_file, desk),
            ),
            ("delete-class", _("Delete"), file_icons.dustbin, DARK, self._ask_to_delete),
        )
        tall = len(entries) * (_ROW + GAP) - GAP
        room = page(self, ui, _("Class")).at_most(720, 2 * tall if ui.portrait else tall)
        if ui.portrait:
            buttons, side = room.cut_bottom(min(tall, room.h * 0.62), GAP)
        else:
            buttons, side = room.cut_right(room.w * 0.56, GAP)
        count, above = card(ui, side).inset(0, 4).cut_bottom(22)
        name, picture = above.cut_bottom(min(56, above.h * 0.34))
        ui.put(class_balloon(self._details, min(picture.w, picture.h)), picture.centre)
        ui.text(shown(class_name(self._details), name.w / 14), name, 28)
        ui.text(pupil_count(self._pupils), count, 17, QUIET)
        places = buttons.rows(len(entries), GAP)
        if buttons.h < tall * 0.85:
            first, rest = buttons.cut_top(buttons.h / 3 - GAP, GAP)
            places = [first, *rest.grid(len(entries) - 1, 2, GAP)]
        for (id_, label, icon, style, action), box in zip(entries, places, strict=True):
            button(ui, Control(id_, box, label, action, default=style is MAIN), style, icon, 20)


class ChooseBalloon(DeskScene):
    """Every balloon of the hangar is free for a class."""

    name = "class-balloon"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._outfit, self._pager = desk.book.details().outfit, Pager()

    def _choose(self, balloon: str) -> None:
        self.desk.book.change_details(outfit=self._outfit._replace(balloon=balloon))
        self.back()

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("The class’s balloon"))
        size = max(_BALLOON_CARD, min(room.w, room.h) / 4.6)
        for thing, box in self._pager.cells(ui, room, things_on(Shelf.BALLOON), size, size):
            is_worn, choose = thing.name == self._outfit.balloon, partial(self._choose, thing.name)
            control = Control(
                thing.id, box, thing_name(thing), choose, default=is_worn, chosen=is_worn
            )
            face = tile(ui, control).inset(5)
            ui.put(
                thing_art(thing.shelf.value, thing.name, round(min(face.w, face.h))), face.centre
            )
