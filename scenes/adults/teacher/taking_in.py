"""Taking in a child's progress, from a typed code or an exported file."""

from collections.abc import Callable
from functools import partial

from game.classroom.roster.code import read_code
from game.classroom.roster.errors import RosterError
from game.classroom.roster.names import name_words, plain
from game.classroom.roster.pupils import Pupil, owner_of
from game.classroom.roster.standing import Standing, standing_of
from game.progress.player import MAX_NAME_LENGTH
from host.saves import EXPORT_SUFFIX, ImportRefusedError
from host.saves.transfer import read_export
from scenes.adults.teacher.desk import Desk, DeskScene, numbered, owl_says, pupil_button
from scenes.adults.teacher.report_words import progress_line
from scenes.adults.teacher.typing_in import TypeName
from scenes.classroom.roster_words import problem_words, shown
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.pick_file import TakesFiles
from scenes.menus.players.transfer import REFUSALS
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.ui import Control, TextEntry, Ui
from sprites.theme import GAP
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import DARK, MAIN, PLAIN, button, pill
from sprites.widgets.text_box import text_box

_LONGEST_CODE = 60


class TakeIn(DeskScene, TakesFiles):
    """The page for progress codes. Its box empties after each, so thirty need no mouse."""

    name = "take-in"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._code = self._count = ""
        self._last: tuple[Standing, str] | None = None
        self._note = _(
            "Type the progress code that a child’s device shows, or open their exported file."
        )
        self._mood = Mood.CALM

    def entered(self) -> None:
        pupils = self.desk.pupils()
        done = sum(bool(pupil.standings) for pupil in pupils)
        self._count = _("With progress: {done} of {all}").format(done=done, all=len(pupils))
        self.focus = "code"

    def _tell(self, note: str, mood: Mood) -> None:
        self._note, self._mood = note, mood
        self.app.speaker.play(Cue.RIGHT if mood is Mood.HAPPY else Cue.AGAIN)
        self.app.say(note)

    def _change(self, code: str) -> None:
        self._code = code

    def _take_code(self) -> None:
        if self._code.strip():
            self._last = None
            try:
                self._take(read_code(self._code), "")
            except RosterError as error:
                self._tell(problem_words(error), Mood.WORRIED)

    def take_file(self, data: bytes) -> None:
        self._last = None
        try:
            player = read_export(data.decode("utf-8-sig", errors="replace"))
        except ImportRefusedError as error:
            self._tell(_(REFUSALS[error.reason]), Mood.WORRIED)
        else:
            self.desk.attempt(partial(self._take, standing_of(player), player.name))

    def _take(self, standing: Standing, name: str) -> None:
        if owner := owner_of(tuple(self.desk.pupils()), standing, name):
            self._give(standing, name, owner)
        else:
            self._ask_whose(standing, name)

    def _ask_whose(self, standing: Standing, name: str) -> None:
        self.app.stack.push(Whose(self.desk, name, partial(self._give, standing, name)))

    def _give(self, standing: Standing, name: str, pupil: Pupil) -> None:
        after = self.desk.book.take_in(standing, pupil.id)
        ids = [each.id for each in self.desk.pupils()]
        who = shown(numbered(after, ids.index(after.id)) if after.id in ids else after.name, 16)
        had_it = after.answers == pupil.answers and pupil.standings
        words = _("{name}: nothing new.") if had_it else _("{name}: taken in.")
        self._code, self._last = "", (standing, name)
        self._tell(f"{words.format(name=who)}\n{progress_line(after)}", Mood.HAPPY)
        self.entered()

    def draw(self, ui: Ui) -> None:
        row, room = page(self, ui, _("Take in progress")).at_most(640).cut_top(56, GAP)
        if ui.portrait:
            box, (done, room) = row, room.cut_top(56, GAP)
        else:
            done, box = row.cut_right(130, GAP)
        entry = TextEntry(self._code, _LONGEST_CODE, self._change)
        code = Control("code", box, _("Progress code"), self._take_code, default=True, entry=entry)
        text_box(ui, code)
        ok = Control("ok", done, _("OK"), self._take_code, bool(self._code.strip()))
        button(ui, ok, MAIN, icons.tick)
        words, room = room.cut_top(min(130, room.h - 96), GAP)
        owl_says(ui, words, self._note, self._mood)
        bar, room = room.cut_top(54, 6)
        file, wrong = bar.columns(2, GAP)
        pick = partial(self.pick_file, _("Player’s file"), EXPORT_SUFFIX)
        button(ui, Control("file", file, _("File"), pick), DARK, file_icons.bring_in, 18)
        again = partial(self._ask_whose, *self._last) if self._last else self.hurry
        button(ui, Control("wrong", wrong, _("Wrong pupil?"), again, bool(self._last)), size=18)
        pill(ui, self._count, room.cut_top(26)[0], PLAIN, 16)


class Whose(DeskScene):
    """Asks which pupil a player is. After that, their codes and files find the pupil alone."""

    name = "whose"

    def __init__(
        self, desk: Desk, name: str, give: Callable[[Pupil], None], only_names: bool = False
    ) -> None:
        """`only_names` leaves out who has handed something in, for a page outside the gate."""
        super().__init__(desk)
        self._name, self._give, self._pager = name, give, Pager()
        self._pupils, words = desk.pupils(), set(name_words(plain(name)))
        if only_names:
            self._pupils = [Pupil(each.id, each.name) for each in self._pupils]
        # Likely names first, and then those who have handed nothing in.
        self._order = sorted(
            range(len(self._pupils)),
            key=lambda index: (
                -len(words.intersection(name_words(plain(self._pupils[index].name)))),
                bool(self._pupils[index].standings),
            ),
        )
        self._search, self._found = "", self._order
        question = _("Who is “{name}”?") if name else _("Whose is it?")
        self._title = question.format(name=shown(name, 7))
        self.app.say(self._title)

    def _find(self, text: str) -> None:
        self._search, self._pager.first, wanted = text, 0, text.strip().casefold()
        labels = ((index, numbered(self._pupils[index], index).casefold()) for index in self._order)
        if wanted.isdecimal():
            self._found = [index for index, label in labels if label.startswith(f"{wanted}. ")]
        else:
            self._found = [index for index, label in labels if wanted in label]

    def _choose(self, pupil: Pupil) -> None:
        self.app.stack.pop()
        self.desk.attempt(partial(self._give, pupil))

    def _choose_only(self) -> None:
        if self._search.strip() and len(self._found) == 1:
            self._choose(self._pupils[self._found[0]])

    def _add(self, name: str) -> None:
        pupil = self.desk.book.add(name)
        self.app.stack.pop()
        self._choose(pupil)

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, self._title).cut_top(56, GAP)
        new, box = bar.cut_right(max(100, bar.w * 0.28), GAP)
        entry = TextEntry(self._search, MAX_NAME_LENGTH, self._find)
        find = Control(
            "find", box, _("Name or number"), self._choose_only, default=True, entry=entry
        )
        text_box(ui, find)
        naming = TypeName(self.desk, self._add, self._search or self._name)
        add = Control("new", new, _("New pupil"), partial(self.app.stack.push, naming))
        button(ui, add, DARK, icons.plus, 18)
        if not self._found:
            owl_says(ui, room.at_most(480, 110), _("Nobody like that is on the list yet."))
        for index, cell in self._pager.cells(ui, room, self._found, 220, 50):
            pupil = self._pupils[index]
            pupil_button(ui, cell, pupil, index, partial(self._choose, pupil))
