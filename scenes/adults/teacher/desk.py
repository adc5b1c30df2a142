"""What the teacher's pages share: one class book, and the ways to show a pupil."""

import logging
from collections.abc import Callable

from game.classroom.roster.errors import RosterError
from game.classroom.roster.pupils import Pupil, with_players
from game.rooms.listing import changes_between
from host.rooms.amending import post_changes
from host.saves import Notice
from host.saves.classbook import ClassBook, add_class
from host.saves.classes import choose_class
from host.storage import StorageError
from scenes.adults.panels import AdultPage
from scenes.adults.teacher.report_words import name_of
from scenes.classroom.phones.delivering import Delivery
from scenes.classroom.roster_words import problem_words, short_name, shown
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _
from scenes.engine.notices import sentence
from scenes.table.characters import has_own_name
from sprites.characters import creatures, faces
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import width
from sprites.engine.shapes import disc
from sprites.engine.ui import Control, Ui
from sprites.engine.writing_systems import drawable
from sprites.theme import GAP, LEAF, PANEL, SMALLEST_TEXT, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import tile
from sprites.widgets.icons import icon_art

_log = logging.getLogger(__name__)


class Desk:
    def __init__(self, app: App, class_id: str | None = None) -> None:
        """Without an id, it is whichever class is current."""
        self.app, self.book = app, ClassBook(app.host.storage, class_id=class_id)
        self.delivery: Delivery | None = None
        self._told: set[Notice] = set()

    def pupils(self, book: ClassBook | None = None) -> list[Pupil]:
        book = book or self.book
        pupils = book.pupils()
        # Once each: closing a notice brings the page back, which reads again.
        news = [notice for notice in book.take_notices() if notice not in self._told]
        self._told.update(news)
        self.app.notices += map(sentence, news)
        return pupils

    def everyone(self) -> list[Pupil]:
        """The class, and after it this device's own players."""
        return list(with_players(tuple(self.pupils()), self.app.saves.players(), has_own_name))

    def attempt(self, action: Callable[[], object]) -> None:
        """Makes a change to the list, and tells the teacher why if it is refused."""
        try:
            action()
        except RosterError as error:
            self.app.stack.push(Dialog(self.app, problem_words(error)))
        except StorageError as error:
            _log.warning("Cannot store a class: %s", error)
            words = _("The storage is full or blocked, so the class was not saved.")
            self.app.stack.push(Dialog(self.app, words))

    def amend(self, change: Callable[[], None]) -> None:
        """Changes the book, here and on every room server that has had the class."""
        class_id, before = self.book.id, self.pupils()
        change()
        try:
            post_changes(self.app.host.storage, class_id, changes_between(before, self.pupils()))
        except StorageError as error:
            _log.warning("Cannot note a change to the class list: %s", error)
            self.app.notices.append(
                _("The storage is full or blocked, so no room server was told.")
            )
        self.delivery = Delivery(self.app)

    def choose(self, class_id: str) -> None:
        """Makes a class the current one. Raises StorageError."""
        choose_class(self.app.host.storage, class_id)
        self.book = ClassBook(self.app.host.storage)

    def add_class(self, name: str) -> None:
        """It becomes the current one. Raises RosterError or StorageError."""
        self.choose(add_class(self.app.host.storage, name, self.app.rng).id)


class DeskScene(AdultPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.app)
        self.desk = desk


def numbered(pupil: Pupil, index: int) -> str:
    """A pupil's name after their place in the list, which tells namesakes apart."""
    return f"{index + 1}. {name_of(pupil)}"


def one_line(
    ui: Ui, text: str, box: Box, size: float, cut: Callable[[str, float], str] = shown
) -> None:
    """Writes text on one line: a little smaller if that is enough, and else cut short."""
    needed = width(drawable(text[:120]))
    size = max(SMALLEST_TEXT, size - 4, min(size, int((box.w - 1) / max(needed, 1))))
    ui.text(cut(text, (box.w - 1) / size), box, size, align=LEFT)


def pupil_button(ui: Ui, box: Box, pupil: Pupil, index: int, action: Callable[[], None]) -> None:
    """A pupil's button, with a tick once their progress has been taken in."""
    control = Control(f"pupil{index}", box, numbered(pupil, index), action)
    badge, words = tile(ui, control).inset(6, 2).cut_left(32, 6)
    ui.put(disc(32, PANEL), badge.centre)
    ui.text(str(index + 1), badge, 15, WHITE)
    if pupil.standings or pupil.results or pupil.earlier:
        mark, words = words.cut_right(20, 2)
        ui.put(icon_art(icons.tick, 16, LEAF), mark.centre)
    one_line(ui, pupil.name, words, 18, short_name)


def owl_says(ui: Ui, box: Box, text: str, mood: faces.Mood = faces.Mood.CALM) -> None:
    board(ui, box)
    size = min(box.h - GAP, box.w * 0.2, 88)
    face, words = box.inset(GAP, 4).cut_left(size, GAP)
    ui.put(faces.portrait(creatures.owl, round(size), mood), face.centre)
    ui.text(text, words, 19, align=LEFT)
