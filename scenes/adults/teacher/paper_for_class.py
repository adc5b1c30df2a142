"""Paper for the class's topic. One press prints it in a browser, or saves a PDF on the desktop."""

from functools import partial

from game.classroom.findings import hardest_for_pupil
from game.classroom.link import ClassPage
from game.classroom.worksheet import LAST_SEED
from game.maths.topics import Topic
from host.pdfs import MakesPdfs
from scenes.adults.teacher.desk import Desk
from scenes.adults.teacher.paper_job import EMBLEMS, REPORT, PdfPage
from scenes.adults.teacher.paper_words import CLASS_PROGRESS
from scenes.adults.teacher.results_saving import print_report
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.page import page
from scenes.menus.gate import behind_gate
from scenes.paper.kinds import HARDEST, TITLES, draw_paper
from scenes.paper.printing import print_page
from scenes.paper.svg_sheet import SvgSheet
from scenes.table.topic_words import topic_name
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, QUIET
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import tile
from sprites.widgets.captions import caption

_WORDS_H = 76
# Any narrower, and a button has only its name.
_NOTE_W = 140
_LABELS = {**TITLES, REPORT: CLASS_PROGRESS}
_NOTES = {
    "worksheet": N_("New each time, with a key"),
    "cards": N_("Star Hunt to cut out"),
    "rules": N_("One for each pair"),
    HARDEST: N_("A sheet for each pupil"),
    REPORT: N_("Who knows what"),
}


class ClassPaper(PdfPage):
    name = "class-paper"

    def __init__(self, app: App, topic: Topic) -> None:
        super().__init__(app)
        self._topic, self._desk = topic, Desk(app)

    def entered(self) -> None:
        super().entered()
        self.app.host.keep_link("class", ClassPage.PAPER)

    def _choose(self, kind: str) -> None:
        if kind == REPORT:
            behind_gate(self.app, self._print_report)
        elif kind == HARDEST:
            behind_gate(self.app, self._print_hardest)
        else:
            self._print(kind)

    def _print_report(self) -> None:
        if isinstance(host := self.app.host, MakesPdfs):
            self.make_pdf(
                host, f"pushpop-{self.app.today()}.pdf", [REPORT, "--topic", self._topic.id]
            )
        else:
            print_report(self._desk, self._topic)

    def _print_hardest(self) -> None:
        if any(hardest_for_pupil(pupil, self._topic) for pupil in self._desk.pupils()):
            self._print(HARDEST)
        else:
            words = _("No missed sums of this topic have come in. Set homework, and take it in.")
            self.app.stack.push(Dialog(self.app, words))

    def _print(self, kind: str) -> None:
        app, topic = self.app, self._topic
        if isinstance(app.host, MakesPdfs):
            self.make_pdf(app.host, f"{kind}-{topic.id}.pdf", ["print", kind, "--topic", topic.id])
            return
        sheet, pupils = SvgSheet(), self._desk.pupils() if kind == HARDEST else []
        draw_paper(sheet, kind, topic, app.rng.randint(1, LAST_SEED), pupils)
        title = f"{_(TITLES[kind])} · {topic_name(topic)}"
        print_page(app, sheet.html(title, app.language), f"{kind}-{topic.id}.html")

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Paper")).at_most(860, 640 if ui.portrait else 400)
        top, room = room.cut_top(38, GAP)
        caption(ui, _("Making it…") if self.busy else topic_name(self._topic), top, 22)
        if isinstance(self.app.host, MakesPdfs):
            sizes, room = room.cut_bottom(52, GAP)
            self.draw_sizes(ui, sizes.at_most(360))
        places = room.grid(len(_LABELS), 1 if ui.portrait else 3, 6)
        for kind, place in zip(_LABELS, places, strict=True):
            self._draw_kind(ui, kind, place)

    def _draw_kind(self, ui: Ui, kind: str, place: Box) -> None:
        label, choose = _(_LABELS[kind]), partial(self._choose, kind)
        control = Control(kind, place, label, choose, not self.busy, default=kind == "worksheet")
        face = tile(ui, control).inset(6, 2)
        size = round(min(face.h - 8, face.w * 0.22, 72))
        disc, words = face.cut_left(size, GAP)
        icon_disc(ui, *EMBLEMS[kind], disc.centre, size)
        if words.w < _NOTE_W:
            ui.text(label, words, 22, align=LEFT)
            return
        words = words.at_most(h=_WORDS_H)
        title, below = words.cut_top(words.h * 0.54)
        ui.text(label, title, 22, align=LEFT)
        ui.text(_(_NOTES[kind]), below, 16, QUIET, align=LEFT)
