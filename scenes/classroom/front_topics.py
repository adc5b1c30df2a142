"""The teacher's choice of a topic: by ticking tables, or by school year."""

from collections.abc import Callable
from functools import partial

from game.classroom.curricula import YEARS, Curriculum, Year, year_of
from game.maths.cards import DIVIDE, MULTIPLY
from game.maths.topics import TABLES, Topic, tables_of, tables_topic
from scenes.engine.cycling import after
from scenes.engine.i18n import N_, _, sign
from scenes.engine.notation import sum_terms
from scenes.engine.projected import SPACE
from scenes.starhunt.topic_picker import topic_label
from scenes.table.topic_words import example_of, topic_name
from sprites.engine.box import Box
from sprites.engine.lettering import LINE, fit
from sprites.engine.projection import least_target
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import Term, equation
from sprites.theme import WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, button, chosen_mark, tabs, tile

_CURRICULA = {
    Curriculum.ENGLAND: (N_("England"), N_("Year {name}")),
    Curriculum.COMMON_CORE: ("Common Core", N_("Grade {name}")),
    Curriculum.MERDEKA: ("Kurikulum Merdeka", N_("Phase {name}")),
}
_MOST_IN_A_YEAR = 6
# A lower tile has no room for an example.
_ROOM_FOR_EXAMPLE = 62


class TopicChoice:
    def __init__(self, topic: Topic, language: str, choose: Callable[[Topic], None]) -> None:
        self.topic, self._choose = topic, choose
        self._tab = "tables" if tables_of(topic) else "year"
        self._divides = bool(tables_of(topic)) and DIVIDE in topic.operations
        # The first tick replaces last week's tables, which then need no unticking.
        self._has_ticked = False
        usual = Curriculum.MERDEKA if language == "id" else Curriculum.ENGLAND
        self._show_curriculum(usual)

    def _show_curriculum(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum
        self._year = year_of(curriculum, self.topic) or YEARS[curriculum][0]

    def _show_year(self, year: Year) -> None:
        self._year = year

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _pick(self, topic: Topic) -> None:
        self.topic, self._has_ticked = topic, False
        if tables_of(topic):
            self._divides = DIVIDE in topic.operations
        self._choose(topic)

    def _tick(self, table: int) -> None:
        ticked = frozenset(tables_of(self.topic) if self._has_ticked else ()) ^ {table}
        self._pick(tables_topic(self._divides, ticked or frozenset([table])))
        self._has_ticked = True

    def _switch_sign(self) -> None:
        self._divides = not self._divides
        if ticked := tables_of(self.topic):
            self.topic = tables_topic(self._divides, frozenset(ticked))
            self._choose(self.topic)

    def draw(self, ui: Ui, box: Box) -> None:
        row, room = box.cut_top(least_target(ui), SPACE)
        names = {"tables": _("Times tables"), "year": _("By school year")}
        tabs(ui, row, names, self._tab, self._open, is_default=False)
        if self._tab == "tables":
            self._draw_tables(ui, room)
        else:
            self._draw_year(ui, room)

    def _draw_tables(self, ui: Ui, box: Box) -> None:
        op, other = (DIVIDE, MULTIPLY) if self._divides else (MULTIPLY, DIVIDE)
        *places, last = box.grid(len(TABLES) + 1, 4 if ui.portrait else 6, SPACE)
        for table, place in zip(TABLES, places, strict=True):
            chosen, tick = table in tables_of(self.topic), partial(self._tick, table)
            label = f"{sign(op)} {table}"
            face = tile(ui, Control(f"table{table}", place, label, tick, chosen=chosen))
            terms = Term(sign(op), op=op), Term(str(table))
            equation(ui, terms, face.inset(4), min(32, face.w * 0.38))
            if chosen:
                chosen_mark(ui, face)
        label = _("Times tables") if self._divides else _("Dividing")
        face = tile(ui, Control("sign", last, label, self._switch_sign), DARK).inset(4, 1)
        words, symbol = face.cut_bottom(min(22, face.h * 0.4))
        if fit(label, words.w, words.h, 14).clipped:
            symbol = face
        else:
            ui.text(label, words, 14, WHITE)
        ui.text(sign(other), symbol, int(min(34, symbol.h / LINE)), WHITE)

    def _draw_year(self, ui: Ui, box: Box) -> None:
        if ui.portrait:
            side, room = box.cut_top(least_target(ui), SPACE)
        else:
            side, room = box.cut_left(box.w * 0.24, SPACE)
        first, second = (side.columns if ui.portrait else side.rows)(2, SPACE)
        name, year_name = _CURRICULA[self._curriculum]
        onward = partial(self._show_curriculum, after(self._curriculum, list(Curriculum)))
        button(ui, Control("curriculum", first, _(name), onward, repeats=True), DARK, size=16)
        onward = partial(self._show_year, after(self._year, YEARS[self._curriculum]))
        label = _(year_name).format(name=self._year.name)
        button(ui, Control("year", second, label, onward, repeats=True), DARK, icons.onward, 20)
        places = room.grid(_MOST_IN_A_YEAR, 2 if ui.portrait else 3, SPACE)
        for topic, place in zip(self._year.topics, places, strict=False):
            self._draw_topic(ui, place, topic)

    def _draw_topic(self, ui: Ui, box: Box, topic: Topic) -> None:
        chosen, pick = topic == self.topic, partial(self._pick, topic)
        face = tile(ui, Control(topic.id, box, topic_label(topic), pick, chosen=chosen))
        words = face.inset(4, 2)
        if face.h >= _ROOM_FOR_EXAMPLE:
            example, words = words.cut_top(words.h - 33)
            equation(ui, sum_terms(*example_of(topic), False), example, 26)
        ui.text(topic_name(topic), words, 15)
        if chosen:
            chosen_mark(ui, face)
