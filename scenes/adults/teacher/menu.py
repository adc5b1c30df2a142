"""Where a teacher starts. Open it behind the adult gate."""

from host.pdfs import MakesPdfs
from scenes.adults.teacher.class_list import ClassList
from scenes.adults.teacher.desk import Desk, DeskScene, owl_says
from scenes.adults.teacher.heat_map import HeatMap
from scenes.adults.teacher.help_groups import HelpGroups
from scenes.adults.teacher.paper import Paper
from scenes.adults.teacher.report_words import pupil_count
from scenes.adults.teacher.results_saving import save_csv
from scenes.adults.teacher.taking_in import TakeIn
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, OP_COLOURS, PANEL, PLAYER
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import tile
from sprites.widgets.icons import Icon

PAPER_PAGE, COLON_PAPER_PAGE = "paper/index.html", "paper/colon.html"


class TeacherPages(DeskScene):
    name = "teacher"

    def __init__(self, app: App) -> None:
        super().__init__(Desk(app))
        self._summary = ""

    def entered(self) -> None:
        if not self.desk.pupils():
            self._summary = _("Start with your class list. Then take in each child’s progress.")
            return
        everyone = self.desk.everyone()
        count, with_results = pupil_count(len(everyone)), sum(bool(p.summaries) for p in everyone)
        if with_results and not any(pupil.levels for pupil in everyone):
            # Only skills say who needs help, and a count of none would mislead.
            words = _("{pupils}. With results: {done}.")
            self._summary = words.format(pupils=count, done=with_results)
            return
        self._summary = _("{pupils}. With progress: {done}. Needing help: {stuck}.").format(
            pupils=count,
            done=sum(bool(pupil.standings or pupil.summaries) for pupil in everyone),
            stuck=sum(bool(pupil.needs_help_with()) for pupil in everyone),
        )

    def _paper(self) -> None:
        host = self.app.host
        if host.site_address() is not None:
            host.open_link(COLON_PAPER_PAGE if self.app.settings.divide_sign == ":" else PAPER_PAGE)
        elif isinstance(host, MakesPdfs):
            self.app.stack.push(Paper(self.app, host))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("For teachers")).at_most(760, 700 if ui.portrait else 440)
        words, room = room.cut_top(max(56, room.h * 0.17), GAP)
        owl_says(ui, words, self._summary)
        app, desk, push = self.app, self.desk, self.app.stack.push
        green, orange, purple, blue = OP_COLOURS.values()
        entries = (
            ("results", _("Results"), "bars", purple, lambda: app.go(routes.ClassResults())),
            ("classes", _("Classes"), icons.board, PLAYER, lambda: app.go(routes.Classes())),
            ("list", _("Class list"), icons.people, blue, lambda: push(ClassList(app, desk))),
            ("take", _("Take in progress"), file_icons.bring_in, green, lambda: push(TakeIn(desk))),
            ("map", _("Heat map"), icons.grid, orange, lambda: push(HeatMap(desk))),
            ("help", _("Who needs help"), icons.bulb, PLAYER, lambda: push(HelpGroups(desk))),
            ("csv", _("Save as CSV"), file_icons.send_out, PANEL, lambda: save_csv(desk)),
            ("paper", _("Paper"), file_icons.sheet, purple, self._paper),
        )
        boxes = room.grid(len(entries), 2 if ui.portrait else 4, GAP)
        for (name, label, icon, colour, action), box in zip(entries, boxes, strict=True):
            face = tile(ui, Control(name, box, label, action, default=name == "results"))
            _draw_entry(ui, face, label, icon, colour)


def _draw_entry(ui: Ui, face: Box, label: str, icon: Icon, colour: str) -> None:
    words, above = face.inset(6, 4).cut_bottom(face.h * 0.36)
    size = round(min(above.h - 2, 84))
    icon_disc(ui, icon, colour, above.at(0.5, 0.54), size)
    ui.text(label, words, 20)
