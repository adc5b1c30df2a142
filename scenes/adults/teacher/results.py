"""The class's results: its hardest facts, who has done the homework, the grid, and the weeks.

It opens on the page that names no child, as a projector may be on.
"""

from collections.abc import Callable
from functools import partial

from game.classroom.details import SetWork
from game.classroom.findings import Item, topics_with_results
from game.classroom.findings_class import Findings
from game.classroom.findings_homework import handed_in
from game.classroom.link import ClassPage
from game.maths.topics import Topic
from host.pdfs import MakesPdfs
from scenes.adults.panels import card, nothing_yet
from scenes.adults.teacher import results_words as words
from scenes.adults.teacher.desk import Desk, DeskScene, numbered, one_line
from scenes.adults.teacher.results_charts import draw_hardest, draw_weeks
from scenes.adults.teacher.results_detail import BAR, FactResults, PupilResults
from scenes.adults.teacher.results_grid import draw_key, draw_table
from scenes.adults.teacher.results_lists import Choosing, Line, Option, draw_lines
from scenes.adults.teacher.results_saving import print_report, save_csv, save_pdf
from scenes.adults.teacher.results_tables import facts_grid, pupils_weeks
from scenes.classroom.roster_words import class_name, shown
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.page import CORNER_W, page, top_right
from scenes.engine.pager import Pager
from scenes.table.topic_words import topic_name
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import width
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PANEL, QUIET
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import MAIN, SOFT, button, icon_button, round_button, tabs

_TABS = {
    "hardest": N_("Hardest"),
    "homework": N_("Homework"),
    "facts": N_("Facts"),
    "weeks": N_("Weeks"),
}
# From this height a wide screen has room for the files' buttons under the tabs.
_ROOMY = 440
_CLASS_EMS, _BETWEEN_TABS = 11, 4
# The second tap of a double one must not open the row that has come under the finger.
_SETTLING_SECONDS = 0.5


class ClassResults(DeskScene):
    name = "results"

    def __init__(self, app: App, topic: Topic | None = None) -> None:
        """With no topic, it shows the class's own."""
        super().__init__(Desk(app))
        self._tab, self._pager, self._shown_for = "hardest", Pager(), 0.0
        self._topic, self._by_pupil = topic, False
        self._work: SetWork | None = None
        self._read()

    def entered(self) -> None:
        self._read()
        self._shown_for = 0
        if any(scene.is_projected for scene in self.app.stack.scenes):
            self.app.host.keep_link("class", ClassPage.RESULTS)

    def update(self, seconds: float) -> None:
        self._shown_for += seconds

    def rested(self, seconds: float) -> None:
        self._shown_for += seconds

    def _read(self) -> None:
        pupils, details = self.desk.pupils(), self.desk.book.details()
        self._topics = list(dict.fromkeys([details.topic, *topics_with_results(pupils)]))
        self._found = Findings.of(pupils, self._topic or details.topic)
        self._names = [numbered(pupil, index) for index, pupil in enumerate(pupils)]
        self._class = shown(class_name(details), _CLASS_EMS)
        self._works = details.homeworks[::-1]

    def _open_tab(self, tab: str) -> None:
        self._tab, self._pager, self._by_pupil = tab, Pager(), False

    def _show_topic(self, topic: Topic) -> None:
        self._topic, self._work, self._pager = topic, None, Pager()
        self._read()

    def _show_work(self, work: SetWork) -> None:
        self._work, self._pager = work, Pager()

    def _switch_weeks(self) -> None:
        self._by_pupil = not self._by_pupil

    def _open_pupil(self, index: int) -> None:
        tab = "weeks" if self._tab == "weeks" else "facts"
        self.app.stack.push(PupilResults(self.app, self._found, index, tab))

    def _open_item(self, item: Item) -> None:
        self.app.stack.push(FactResults(self.app, self._found, item))

    def _tap_pupil(self, index: int) -> None:
        if self._shown_for >= _SETTLING_SECONDS:
            self._open_pupil(index)

    def _tap_item(self, item: Item) -> None:
        if self._shown_for >= _SETTLING_SECONDS:
            self._open_item(item)

    def _choose(self, title: str, options: list[Option], w: float) -> None:
        self.app.stack.push(Choosing(self.app, title, options, w))

    def _choose_topic(self) -> None:
        show = self._show_topic
        options = [
            Option(each.id, topic_name(each), partial(show, each), each) for each in self._topics
        ]
        self._choose(_("Topic"), options, 280)

    def _choose_work(self) -> None:
        options = [
            Option(
                f"work{at}",
                words.homework_name(work),
                partial(self._show_work, work),
                work.topic,
                words.homework_line([handed_in(pupil, work) for pupil in self._found.pupils]),
            )
            for at, work in enumerate(self._works)
        ]
        self._choose(_("Homework"), options, 400)

    def _choose_pupil(self) -> None:
        names = enumerate(self._names)
        options = [Option(f"pupil{at}", name, partial(self._open_pupil, at)) for at, name in names]
        self._choose(_("Each pupil"), options, 148)

    def _choose_item(self) -> None:
        options = [
            Option(f"fact{at}", words.item_name(item), partial(self._open_item, item))
            for at, item in enumerate(self._found.items)
        ]
        self._choose(_("Each fact"), options, 92)

    def _files(self) -> list[Choice]:
        app, topic = self.app, self._found.topic
        paper = Choice(
            "print", _("Print"), partial(print_report, self.desk, topic), file_icons.sheet
        )
        if isinstance(app.host, MakesPdfs):
            save = partial(save_pdf, app, app.host, topic)
            paper = Choice("pdf", _("Save as PDF"), save, file_icons.sheet)
        take = partial(app.go, routes.TakeReceipts())
        return [
            Choice("receipts", _("Paste receipts"), take, file_icons.bring_in),
            Choice(
                "csv", _("Save as CSV"), partial(save_csv, self.desk, topic), file_icons.send_out
            ),
            paper,
        ]

    def _offer_files(self) -> None:
        choices = [*self._files(), Choice("cancel", _("Cancel"))]
        self.app.stack.push(Dialog(self.app, topic_name(self._found.topic), choices))

    def draw(self, ui: Ui) -> None:
        room, corner = page(self, ui, ""), top_right(ui)
        name = topic_name(self._found.topic)
        title = Box(0, corner.y, ui.box.w, BAR + 2).inset(ui.box.w - corner.right + CORNER_W, 0)
        label = f"{_('Results')}: {name}"
        choose = Control("topic", title.at_most(460), label, self._choose_topic)
        button(ui, choose, icon="menu", size=20, caption=name if ui.portrait else label)
        if ui.portrait:
            rail, room = room.cut_top(BAR, 5)
            places = _shared_out(rail, [width(_(label)) + 1.5 for label in _TABS.values()])
        else:
            rail, room = room.cut_left(max(104, room.w * 0.16), GAP)
            places = rail.cut_top(min(rail.h, 240))[0].rows(len(_TABS), 5)
        for (tab, label), place in zip(_TABS.items(), places, strict=True):
            tabs(ui, place, {tab: _(label)}, self._tab, self._open_tab)
        if rail.h >= _ROOMY:
            places = rail.cut_bottom(3 * BAR + 10)[0].rows(3, 5)
            for choice, place in zip(self._files(), places, strict=True):
                control = Control(choice.id, place, choice.label, choice.action)
                button(ui, control, SOFT, choice.icon, 15)
        else:
            more = Control(
                "files", corner.cut_right(BAR + 2)[0], _("Receipts and files"), self._offer_files
            )
            round_button(ui, more, icons.dots)
        bar, sheet = room.cut_bottom(BAR, 5)
        self._view()(ui, sheet, bar)

    def _view(self) -> Callable[[Ui, Box, Box], None]:
        if self._tab == "homework":
            return self._draw_homework if self._works and self._names else self._draw_empty
        if not self._found.class_weeks:
            return self._draw_empty
        if self._tab == "weeks":
            return self._draw_weeks
        if not self._found.has_facts:
            only_totals = _("Of older results, only totals are kept. See Weeks.")
            return lambda ui, sheet, _bar: nothing_yet(ui, sheet, only_totals)
        return self._draw_hardest if self._tab == "hardest" else self._draw_facts

    def _draw_empty(self, ui: Ui, sheet: Box, bar: Box) -> None:
        text = _(
            "No results here yet. Set homework, then scan or paste each child’s receipt. "
            "When everyone plays at once, results come by themselves."
        )
        nothing_yet(ui, sheet, text)
        take = self._files()[0]
        place = bar.at_most(320)._replace(y=sheet.y + min(sheet.h, 260) + 5)
        button(ui, Control("take", place, take.label, take.action), MAIN, take.icon)

    def _draw_hardest(self, ui: Ui, sheet: Box, bar: Box) -> None:
        found = self._found
        if not found.hardest:
            nothing_yet(ui, sheet, _("Nobody has missed a sum of this topic."))
            return
        heading, rows = card(ui, sheet).cut_top(max(22, sheet.h * 0.09), 2)
        ui.text(_("{name}: hardest facts").format(name=self._class), heading, 22, PANEL)
        draw_hardest(ui, rows.cut_bottom(3)[1], found, self._tap_item)
        hunt = routes.ClassHunt(found.topic, wanted=tuple(hard.sum for hard in found.hardest))
        play = Control("play", bar.at_most(340), _("Play these now"), partial(self.app.go, hunt))
        button(ui, play, MAIN, icons.play)

    def _draw_homework(self, ui: Ui, sheet: Box, bar: Box) -> None:
        of_topic = (work for work in self._works if work.topic == self._found.topic)
        work = self._work or next(of_topic, self._works[0])
        handed = [handed_in(pupil, work) for pupil in self._found.pupils]
        heading, rest = card(ui, sheet).cut_top(min(58, max(42, sheet.h * 0.14)), 4)
        name, counts = heading.rows(2)
        one_line(ui, words.homework_name(work), name, 17)
        ui.text(words.homework_line(handed), counts, 20, PANEL, LEFT)
        if len(self._works) > 1:
            bar = self._side_button(
                ui, bar, "works", _("Other homework"), "menu", self._choose_work
            )
        lines = [
            Line(
                words.STAGE_MARKS[stage],
                self._names[index],
                words.stage_name(stage),
                words.out_of(score) or words.stage_name(stage),
                partial(self._tap_pupil, index),
            )
            for index, (stage, score) in sorted(
                enumerate(handed), key=lambda each: each[1].stage.value
            )
        ]
        draw_lines(ui, rest, lines, 190, self._pager, bar)

    def _draw_facts(self, ui: Ui, sheet: Box, bar: Box) -> None:
        found = self._found
        bar = self._side_button(
            ui, bar, "pupils", _("Each pupil"), icons.people, self._choose_pupil
        )
        bar = self._side_button(ui, bar, "items", _("Each fact"), icons.cards, self._choose_item)
        inside, grid = draw_key(ui, card(ui, sheet).inset(-4, 1)), facts_grid(found, self._names)
        draw_table(
            ui,
            inside,
            grid,
            self._pager,
            bar,
            self._tap_pupil,
            lambda at: self._tap_item(found.items[at]),
        )

    def _draw_weeks(self, ui: Ui, sheet: Box, bar: Box) -> None:
        found, inside = self._found, card(ui, sheet)
        if self._by_pupil:
            bar = self._side_button(ui, bar, "whose", _("The class"), "bars", self._switch_weeks)
            note, inside = inside.cut_bottom(32 if inside.w < 600 else 18, 2)
            ui.text(words.weeks_note(), note, 13, QUIET)
            draw_table(
                ui, inside, pupils_weeks(found, self._names), self._pager, bar, self._tap_pupil
            )
            return
        whose = Control("whose", bar.at_most(260), _("Each pupil"), self._switch_weeks)
        button(ui, whose, icon=icons.people, size=18)
        verdict, inside = inside.cut_top(72 if ui.portrait else max(34, inside.h * 0.15), 4)
        ui.text(words.change_line(found.change), verdict, 19, PANEL)
        if found.change and inside.h > 180:
            note, inside = inside.cut_bottom(32 if ui.portrait else 20, 2)
            ui.text(words.cause_note(), note, 13, QUIET)
        draw_weeks(ui, inside, found.class_weeks)

    def _side_button(
        self, ui: Ui, bar: Box, name: str, label: str, icon: str, action: Callable[[], None]
    ) -> Box:
        """At the left of the bar, with words if there is room. Returns the rest."""
        is_roomy = ui.box.w > 800
        place, rest = bar.cut_left(180 if is_roomy else BAR, 5)
        if is_roomy:
            button(ui, Control(name, place, label, action), icon=icon, size=17)
        else:
            icon_button(ui, Control(name, place, label, action), icon)
        return rest


def _shared_out(box: Box, shares: list[float]) -> list[Box]:
    """Columns as wide as their shares, so that a long word has room on a narrow screen."""
    unit, places = (box.w - _BETWEEN_TABS * (len(shares) - 1)) / sum(shares), []
    for share in shares:
        place, box = box.cut_left(share * unit, _BETWEEN_TABS)
        places.append(place)
    return places
