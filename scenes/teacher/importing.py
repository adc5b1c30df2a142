"""From a file or pasted text to the class list: any question first, then a look at the names."""

from functools import partial

from game.roster.choices import AmbiguousError, Choices, Question
from game.roster.names import look_alikes
from game.roster.reading import Reading, read_list
from scenes.dialog import Dialog
from scenes.i18n import N_, _
from scenes.page import page
from scenes.pager import Pager
from scenes.scene import Scene
from scenes.teacher.desk import Desk, DeskScene, one_line, owl_says, shown
from scenes.teacher.report_words import pupil_count
from sprites import icons
from sprites.canvas import LEFT
from sprites.faces import Mood
from sprites.shapes import plate
from sprites.theme import GAP, HIGHLIGHT, PAPER, QUIET, lighter
from sprites.ui import Control, Ui
from sprites.widgets import MAIN, button, tile

_QUESTIONS = {
    Question.ENCODING: N_("Some letters can be read in several ways. Which names look right?"),
    Question.SHEET: N_("The file has several sheets. Which one is your class?"),
    Question.COMMA: N_("“{text}” has a comma. Which names look right?"),
    Question.TITLE: N_("Is “{text}” a title or a pupil? Pick the list that starts right."),
    Question.COLUMNS: N_("Several columns could hold names. Which names look right?"),
    Question.EXTRA_CELLS: N_("Line {line} has an extra cell. Which names look right?"),
}


def import_list(desk: Desk, home: Scene, source: bytes | str, choices: Choices) -> None:
    """Ends back at `home`. Raises RosterError."""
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
        text = shown(doubt.row.text, 10) if doubt.row else ""
        self._question = _(_QUESTIONS[doubt.question]).format(text=text, line=doubt.line)
        self.app.say(self._question)

    def draw(self, ui: Ui) -> None:
        words, room = page(self, ui, _("Check the names")).cut_top(84 if ui.portrait else 52, GAP)
        owl_says(ui, words, self._question, Mood.THINKING)
        cells = self._pager.cells(ui, room, range(len(self._options)), 250, 56)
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
    name = "list-preview"

    def __init__(self, desk: Desk, home: Scene, reading: Reading) -> None:
        super().__init__(desk)
        self._home, self._names, self._pager = home, reading.names, Pager()
        left_out = _("Left out: {text}")
        self._lines = [
            *(
                (left_out.format(text=row.text), False)
                for row in (*reading.skipped, *reading.trimmed)
            ),
            *((name, True) for name in reading.names),
        ]
        self.app.say(pupil_count(len(reading.names)))

    def _add(self) -> None:
        stack, listed = self.app.stack, [pupil.name for pupil in self.desk.pupils()]
        added = [pupil.name for pupil in self.desk.book.import_names(self._names)]
        while stack.top is not self._home and self._home in stack.scenes:
            stack.pop()
        words = _("Added: {added}. Already on the list: {known}.")
        words = words.format(added=len(added), known=len(self._names) - len(added))
        if alike := look_alikes(listed, added):
            one, other = (shown(name, 9) for name in alike[0])
            words += "\n" + _("Are {one} and {other} one pupil?").format(one=one, other=other)
        if len(alike) > 1:
            words += " " + _("More names like that: {count}.").format(count=len(alike) - 1)
        stack.push(Dialog(self.app, words))

    def draw(self, ui: Ui) -> None:
        place, room = page(self, ui, pupil_count(len(self._names))).cut_top(54, GAP)
        add = partial(self.desk.attempt, self._add)
        control = Control("add", place.at_most(400), _("Add to the list"), add, default=True)
        button(ui, control, MAIN, icons.tick)
        for (text, is_name), box in self._pager.cells(ui, room, self._lines, 250, 28):
            plate(ui, box, PAPER if is_name else lighter(HIGHLIGHT, 0.6), 10)
            mark, words = box.inset(GAP, 0).cut_left(18, 6)
            ui.put(icons.icon_art(icons.tick if is_name else icons.minus, 14, QUIET), mark.centre)
            one_line(ui, text, words, 17)
