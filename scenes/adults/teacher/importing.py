"""From a file or pasted text to the class list: any question first, then a look at the names."""

from functools import partial

from game.classroom.roster.choices import AmbiguousError, Choices, Question, Reason
from game.classroom.roster.names import look_alikes
from game.classroom.roster.reading import Reading, read_list
from game.progress.player import MAX_NAME_LENGTH
from scenes.adults.teacher.desk import Desk, DeskScene, one_line, owl_says
from scenes.adults.teacher.report_words import pupil_count
from scenes.adults.teacher.typing_in import TypeClassName
from scenes.classroom.roster_words import class_name, short_name, shown
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PANEL, QUIET, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button, pill, tile

_QUESTIONS = {
    Question.SHEET: N_("The file has several sheets. Which one is your class?"),
    Question.COMMA: N_("“{text}” has a comma. Which names look right?"),
    Question.COLUMNS: N_("Several columns could hold names. Which names look right?"),
    Question.EXTRA_CELLS: N_("Line {line} has an extra cell. Which names look right?"),
}
_REASONS = {
    Reason.HEADING: N_("Title or heading"),
    Reason.NOTE: N_("Total or note"),
    Reason.UNLIKE: N_("Unlike the pupils’ rows"),
    Reason.ROLE: N_("Not a pupil"),
    Reason.REPEAT: N_("Same pupil again"),
}


def import_list(desk: Desk, home: Scene, source: bytes | str, choices: Choices) -> None:
    """Opens the pages that import a class list, which end at `home`. Raises RosterError."""
    try:
        desk.app.stack.push(Preview(desk, home, read_list(source, choices)))
    except AmbiguousError as doubt:
        desk.app.stack.push(WhichReading(desk, home, source, doubt))


class WhichReading(DeskScene):
    name = "which-reading"

    def __init__(self, desk: Desk, home: Scene, source: bytes | str, doubt: AmbiguousError) -> None:
        super().__init__(desk)
        self._read = partial(import_list, desk, home, source)
        self._options, self._pager = doubt.options, Pager()
        self._samples = [option.sample(doubt.options, 3) for option in doubt.options]
        text = shown(doubt.row.text, 15) if doubt.row else ""
        self._question = _(_QUESTIONS[doubt.question]).format(text=text, line=doubt.line)
        self.app.say(self._question)

    def draw(self, ui: Ui) -> None:
        words, room = page(self, ui, _("Check the names")).cut_top(84 if ui.portrait else 52, GAP)
        owl_says(ui, words, self._question, Mood.THINKING)
        # Readings differ in their details, so each needs the width.
        cells = self._pager.cells(ui, room, range(len(self._options)), min(room.w, 340), 56)
        for index, box in cells:
            option, names = self._options[index], " · ".join(self._samples[index])
            count = pupil_count(len(option.names))
            choose = partial(self.desk.attempt, partial(self._read, option.choices))
            first = index == cells[0][0]
            control = Control(f"reading{index}", box, f"{names} ({count})", choose, default=first)
            below, above = tile(ui, control).inset(10, 3).cut_bottom(18)
            one_line(ui, names, above, 19)
            ui.text(count, below, 14, QUIET, LEFT)


class Preview(DeskScene):
    """Every row, with a tick on those that seem to be pupils. The teacher has the last word."""

    name = "list-preview"

    def __init__(self, desk: Desk, home: Scene, reading: Reading) -> None:
        super().__init__(desk)
        self._home, self._entries, self._pager = home, reading.entries, Pager()
        self._ticked = {index for index, entry in enumerate(self._entries) if not entry.reason}
        self.app.say(f"{pupil_count(len(self._ticked))}. {self._advice()}")

    def _advice(self) -> str:
        left_out = len(self._entries) - len(self._ticked)
        return _("Tick only pupils. Left out: {count}.").format(count=left_out)

    def _toggle(self, index: int) -> None:
        self._ticked ^= {index}

    def _ask_which_class(self) -> None:
        if not self.desk.pupils():
            self._add()
            return

        def add_class(name: str) -> None:
            self.desk.add_class(name)
            self._add()

        name = shown(class_name(self.desk.book.details()), 12)
        naming = partial(self.app.stack.push, TypeClassName(self.desk, add_class))
        choices = [
            Choice("cancel", _("Cancel")),
            Choice("this-class", _("Add to this class"), partial(self.desk.attempt, self._add)),
            Choice("new-class", _("New class"), naming, icons.plus),
        ]
        question = _("{name} has pupils already. Add these to it, or make a new class?")
        self.app.stack.push(Dialog(self.app, question.format(name=name), choices))

    def _add(self) -> None:
        stack, listed = self.app.stack, [pupil.name for pupil in self.desk.pupils()]
        names = [self._entries[index].name[:MAX_NAME_LENGTH] for index in sorted(self._ticked)]
        added = [pupil.name for pupil in self.desk.book.import_names(names)]
        while stack.top is not self._home and self._home in stack.scenes:
            stack.pop()
        words = _("Added: {added}. Already on the list: {known}.")
        words = words.format(added=len(added), known=len(names) - len(added))
        if alike := look_alikes(listed, added):
            one, other = (short_name(name, 9) for name in alike[0])
            words += "\n" + _("Are {one} and {other} one pupil?").format(one=one, other=other)
        if len(alike) > 1:
            words += " " + _("More names like that: {count}.").format(count=len(alike) - 1)
        stack.push(Dialog(self.app, words))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, pupil_count(len(self._ticked)))
        bar, room = room.cut_top(92 if ui.portrait else 52, GAP)
        advice, place = bar.cut_top(32, GAP) if ui.portrait else bar.cut_left(bar.w * 0.6, GAP)
        pill(ui, self._advice(), advice.at_most(h=32), PLAIN, 16)
        add, label = partial(self.desk.attempt, self._ask_which_class), _("Add to the list")
        control = Control("add", place.at_most(400), label, add, bool(self._ticked), default=True)
        button(ui, control, MAIN, icons.tick)
        for index, box in self._pager.cells(ui, room, range(len(self._entries)), 230, 50):
            self._draw_row(ui, index, box)

    def _draw_row(self, ui: Ui, index: int, box: Box) -> None:
        entry, ticked = self._entries[index], index in self._ticked
        asides = " ".join(entry.asides)
        remark = _("Not in the name: {text}").format(text=asides) if asides else ""
        if entry.reason and not ticked:
            remark = _(_REASONS[entry.reason])
        label = " · ".join(filter(None, (entry.name[:MAX_NAME_LENGTH], remark)))
        control = Control(f"row{index}", box, label, partial(self._toggle, index), chosen=ticked)
        mark, words = tile(ui, control).inset(10, 2).cut_left(24, GAP)
        plate(ui, mark.at_most(24, 24), PANEL if ticked else WHITE, 6, PANEL, 2)
        if ticked:
            ui.put(icons.icon_art(icons.tick, 16, WHITE), mark.centre)
        if remark:
            below, words = words.at_most(h=42).cut_bottom(18)
            one_line(ui, remark, below, 14)
        one_line(ui, entry.name, words, 18, short_name)
