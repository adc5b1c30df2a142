"""One pupil's row of the grid with their weeks, and one fact's column."""

from game.classroom.findings import Item, Record
from game.classroom.findings_class import Findings
from game.classroom.findings_weeks import score_of
from game.classroom.results import Grade
from scenes.adults.panels import AdultPage, card, nothing_yet
from scenes.adults.teacher import results_words as words
from scenes.adults.teacher.desk import numbered
from scenes.adults.teacher.results_charts import draw_weeks
from scenes.adults.teacher.results_grid import draw_key
from scenes.adults.teacher.results_lists import Line, draw_lines
from scenes.classroom.roster_words import short_name
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.theme import GAP, PANEL, QUIET, TARGET
from sprites.widgets.buttons import tabs

BAR = TARGET + 2
# What a teacher looks for first comes first.
_ORDER = Grade.MISSED, Grade.CLUED, Grade.RIGHT, Grade.QUICK, None


def _draw_records(
    ui: Ui, box: Box, named: list[tuple[str, Record]], w: float, pager: Pager, bar: Box
) -> None:
    heading, box = draw_key(ui, card(ui, box)).cut_top(26, 2)
    ui.text(words.tally(record for _name, record in named), heading, 18, PANEL)
    lines = [
        Line(
            record.standing,
            name,
            words.standing_name(record.standing),
            words.out_of(score_of(grade for _sum, grade in record.answers)),
        )
        for name, record in sorted(named, key=lambda each: _ORDER.index(each[1].standing))
    ]
    draw_lines(ui, box, lines, w, pager, bar)


class PupilResults(AdultPage):
    name = "results-pupil"

    def __init__(self, app: App, found: Findings, index: int, tab: str = "facts") -> None:
        super().__init__(app)
        self._found, self._index, self._tab, self._pager = found, index, tab, Pager()

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def draw(self, ui: Ui) -> None:
        found, index = self._found, self._index
        name = short_name(found.pupils[index].name, ui.box.w / 26)
        room = page(self, ui, f"{index + 1}. {name}")
        weeks = found.weeks[index]
        if not weeks:
            nothing_yet(ui, room, _("No answers yet."))
            return
        bar, room = room.cut_bottom(BAR, 5)
        if ui.portrait:
            choice, room = room.cut_top(BAR, 5)
        else:
            choice, bar = bar.cut_left(min(360, bar.w * 0.5), GAP)
        tabs(ui, choice, {"facts": _("Facts"), "weeks": _("Weeks")}, self._tab, self._open_tab)
        if self._tab == "facts":
            named = [(words.item_name(record.item), record) for record in found.grid[index]]
            _draw_records(ui, room, named, 128, self._pager, bar)
            return
        note, chart = card(ui, room).cut_top(48 if ui.portrait else 32, 2)
        ui.text(words.weeks_note(), note, 15, QUIET)
        draw_weeks(ui, chart, weeks)


class FactResults(AdultPage):
    name = "results-fact"

    def __init__(self, app: App, found: Findings, item: Item) -> None:
        super().__init__(app)
        self._item, self._pager = item, Pager()
        names = (numbered(pupil, index) for index, pupil in enumerate(found.pupils))
        self._named = list(zip(names, found.column(item), strict=True))

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, words.item_name(self._item, solved=True)).cut_bottom(BAR, 5)
        _draw_records(ui, room, self._named, 200, self._pager, bar)
