"""This week's homework, ready to give out as a link, a QR code, a short code or slips."""

from functools import partial

from game.classroom.homework import SUMS, SUMS_STEP
from game.classroom.link import ClassPage, link_to, reaches_others
from game.maths.topics import Topic
from host.saves.classbook import ClassBook
from host.saves.homework_book import resized, this_weeks
from scenes.classroom.projected import Ask, open_planner
from scenes.classroom.site_link import NOWHERE, Button, Site, link_board, where_to_type
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext
from scenes.engine.notices import sentence
from scenes.engine.projected import Projected, class_page
from scenes.menus.gate import behind_gate
from scenes.paper.slips import print_slips
from scenes.table.topic_words import topic_name
from sprites.engine.box import Box
from sprites.engine.lettering import LINE, width
from sprites.engine.projection import least_target
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, WHITE
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import round_button


class SetHomework(Projected):
    name = "class-homework"

    def __init__(self, app: App, topic: Topic) -> None:
        super().__init__(app)
        self._book = ClassBook(app.host.storage)
        self._planner = open_planner(app)
        self._site = Site(app, self._planner)
        self.homework = this_weeks(self._book, topic, app.today())
        self._tell()

    def entered(self) -> None:
        self.app.host.keep_link("class", ClassPage.HOMEWORK)

    @property
    def link(self) -> str:
        address = self._site.address
        return address and link_to(address, self.homework.code, self._planner.plan.hides_rummy)

    def _tell(self) -> None:
        self.app.notices += map(sentence, self._book.take_notices())
        self.app.say(f"{self._count()}. {' '.join(self.homework.code)}")

    def _count(self) -> str:
        sums = self.homework.sums
        return ngettext("{count} sum", "{count} sums", sums).format(count=sums)

    def _resize(self, sums: int) -> None:
        self.homework = resized(self._book, self.homework, sums, self.app.today())
        self._tell()

    def _ask_to_print(self) -> None:
        address = self._site.address
        if not address or reaches_others(address):
            self._print(self.link, address)
            return
        choices = [
            Choice("address", _("Site address"), self._site.ask_address, file_icons.pencil),
            Choice("only-code", _("Print only the code"), partial(self._print, "", "")),
        ]
        words = _("This address works only on this computer. Where do pupils open PushPop?")
        self.app.stack.push(Ask(self.app, words, choices))

    def _print(self, link: str, address: str) -> None:
        homework, names = self.homework, [pupil.name for pupil in self._book.pupils()]
        print_slips(self.app, homework.topic, homework.sums, homework.code, link, address, names)

    def project(self, ui: Ui) -> None:
        collect = partial(behind_gate, self.app, partial(self.app.go, routes.TakeReceipts()))
        buttons: list[Button] = [
            *self._site.buttons(self.link),
            (Control("slips", NOWHERE, _("Print slips"), self._ask_to_print), file_icons.sheet),
            (Control("receipts", NOWHERE, _("Take in receipts"), collect), file_icons.bring_in),
        ]
        room = link_board(ui, class_page(self, ui, _("Homework")), self.link, buttons, 0.46)
        target = least_target(ui)
        spare = room.h - target
        topic, room = room.cut_top(spare * 0.28, 4)
        ui.text(topic_name(self.homework.topic), topic, 28, WHITE)
        count, room = room.cut_top(target)
        self._draw_count(ui, count.at_most(250))
        place, advice = room.cut_top(spare * 0.37)
        code = self.homework.code.replace("-", " ")
        ui.text(code, place, int(min(place.h / LINE, (place.w - 2) / width(code))), HIGHLIGHT)
        ui.text(where_to_type(), advice, 17, WHITE)

    def _draw_count(self, ui: Ui, row: Box) -> None:
        fewer, rest = row.cut_left(row.h, 4)
        more, words = rest.cut_right(row.h, 4)
        ui.text(self._count(), words, 26, WHITE)
        for name, place, label, icon, step in (
            ("fewer", fewer, _("Fewer sums"), icons.minus, -SUMS_STEP),
            ("more", more, _("More sums"), icons.plus, SUMS_STEP),
        ):
            sums = self.homework.sums + step
            resize = partial(self._resize, sums)
            round_button(ui, Control(name, place, label, resize, sums in SUMS, repeats=True), icon)
