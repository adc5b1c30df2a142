"""Choose which sums are practised: a topic, and for times and dividing, its tables."""

from collections.abc import Callable
from functools import partial

from game.maths.cards import DIVIDE, MULTIPLY, Card
from game.maths.topics import TABLES, TOPICS, Topic, tables_of, tables_topic
from scenes.engine.app import App
from scenes.engine.i18n import _, sign
from scenes.engine.menu import Menu
from scenes.engine.notation import card_art, sum_terms, sum_text
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.table.topic_words import example_of, topic_name
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.maths.equation import equation
from sprites.theme import GAP, OP_COLOURS, PANEL_LIGHT, WHITE, darker
from sprites.widgets import icons
from sprites.widgets.boards import tray
from sprites.widgets.buttons import MAIN, button, chosen_mark, tile
from sprites.widgets.captions import caption

Choose = Callable[[Topic], None]


def topic_label(topic: Topic, name: str = "") -> str:
    return f"{name or topic_name(topic)}: {sum_text(*example_of(topic), False)}"


def draw_topic(ui: Ui, face: Box, topic: Topic, name: str = "") -> None:
    """An example sum, over the name on a band in the colour of the topic's operation."""
    example = example_of(topic)
    is_square = face.w < face.h * 1.4
    band, above = face.inset(5).cut_bottom(46 if is_square else clamp(face.h * 0.38, 30, 40))
    equation(ui, sum_terms(*example, False), above.inset(4, 0), 40)
    colour = OP_COLOURS[example.card.op] if len(topic.operations) == 1 else PANEL_LIGHT
    plate(ui, band, darker(colour, 0.1), 12)
    ui.text(name or topic_name(topic), band.inset(4, 0), 16, WHITE)


class TopicPicker(Menu):
    """It closes itself, and then calls `choose`. Back chooses nothing."""

    name = "topics"

    def __init__(self, app: App, current: Topic, choose: Choose) -> None:
        super().__init__(app)
        self._current, self._choose, self._pager = current, choose, Pager()
        # The current tables take the place of "all".
        self._offered = [
            current if _are_tables_alike(topic, current) else topic for topic in TOPICS.values()
        ]
        self._pager.first = self._offered.index(current)

    def _pick(self, topic: Topic) -> None:
        if tables_of(topic):
            ticked = frozenset(tables_of(self._current))
            self.app.stack.push(TablePicker(self.app, topic, ticked, self._finish))
        else:
            self._finish(topic)

    def _finish(self, topic: Topic) -> None:
        self.app.stack.pop()
        self._choose(topic)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Which sums?"))
        if ui.portrait:
            # Two columns of five, above the pager's buttons.
            w, h = room.w / 2 - GAP, (room.h - 64) / 5 - GAP
        else:
            w, h = max(128, room.w / 5 - GAP), clamp(room.h / 5, 80, 110)
        offered = list(zip(TOPICS, self._offered, strict=True))
        for (name, topic), place in self._pager.cells(ui, room, offered, w, h):
            chosen = topic == self._current
            words = _family_name(topic) if tables_of(topic) else ""
            pick, label = partial(self._pick, topic), topic_label(topic, words)
            face = tile(ui, Control(name, place, label, pick, chosen=chosen, default=chosen))
            draw_topic(ui, face, topic, words)
            if chosen:
                chosen_mark(ui, face)


class TablePicker(Menu):
    """Tick the tables to multiply or to divide by, whichever `like` does."""

    name = "tables"

    def __init__(self, app: App, like: Topic, ticked: frozenset[int], choose: Choose) -> None:
        super().__init__(app)
        self._like, self._ticked, self._choose = like, ticked, choose
        self._op = DIVIDE if DIVIDE in like.operations else MULTIPLY

    @property
    def _topic(self) -> Topic:
        return tables_topic(self._op is DIVIDE, self._ticked)

    def _summary(self) -> str:
        return topic_name(self._topic) if self._ticked else _("Tick one table or more.")

    def _tick(self, tables: frozenset[int]) -> None:
        self._ticked = self._ticked - tables if tables <= self._ticked else self._ticked | tables
        self.app.say(self._summary())

    def _finish(self) -> None:
        self.app.stack.pop()
        self._choose(self._topic)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _family_name(self._like)).at_most(720, 560 if ui.portrait else 380)
        if ui.portrait:
            done, room = room.cut_bottom(64, GAP)
            summary, room = room.cut_bottom(56, GAP)
        else:
            bar, room = room.cut_bottom(60, GAP)
            done, summary = bar.cut_right(bar.w * 0.36, GAP)
        tray(ui, room)
        *places, last = room.inset(GAP).grid(len(TABLES) + 1, 3 if ui.portrait else 6, GAP)
        for table, place in zip(TABLES, places, strict=True):
            self._draw_table(ui, table, place)
        every = frozenset(TABLES)
        tick = partial(self._tick, every)
        button(ui, Control("all", last, _("All"), tick, chosen=self._ticked == every))
        caption(ui, self._summary(), summary, 20)
        control = Control("done", done, _("OK"), self._finish, bool(self._ticked), default=True)
        button(ui, control, MAIN, icons.tick, 28)

    def _draw_table(self, ui: Ui, table: int, place: Box) -> None:
        tick, chosen = partial(self._tick, frozenset([table])), table in self._ticked
        label = f"{sign(self._op)} {table}"
        face = tile(ui, Control(f"table{table}", place, label, tick, chosen=chosen))
        w = int(min(face.w * 0.76, (face.h - 6) / SHAPE))
        ui.put(card_art(Card(table, self._op), w), face.centre, angle=-5 * chosen)
        if chosen:
            chosen_mark(ui, face)


def _are_tables_alike(one: Topic, other: Topic) -> bool:
    return bool(tables_of(one) and tables_of(other)) and one.operations == other.operations


def _family_name(topic: Topic) -> str:
    return _("Dividing") if DIVIDE in topic.operations else _("Times tables")
