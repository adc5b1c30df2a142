"""A page with one text box: for a name, or for a whole list."""

from collections.abc import Callable
from functools import partial

from game.classroom.details import MAX_CLASS_NAME
from game.classroom.roster.reading import MAX_BYTES
from game.progress.player import MAX_NAME_LENGTH
from scenes.adults.teacher.desk import Desk, DeskScene, owl_says
from scenes.engine.i18n import N_, _
from scenes.engine.page import page
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.ui import Control, TextEntry, Ui
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.text_box import text_box


class _Typing(DeskScene):
    def __init__(self, desk: Desk, take: Callable[[str], None], text: str = "") -> None:
        super().__init__(desk)
        self._take, self._text = take, text

    def _change(self, text: str) -> None:
        self._text = text

    def _done(self) -> None:
        if self._text.strip():
            self.desk.attempt(partial(self._take, self._text))


class TypeName(_Typing):
    """Asks for a pupil's name. `take` closes the page, unless it raises RosterError."""

    name = "pupil-name"

    _title, _longest = N_("Pupil’s name"), MAX_NAME_LENGTH
    _advice = N_("Two pupils may have the same name. Their numbers tell them apart.")

    def draw(self, ui: Ui) -> None:
        box, room = page(self, ui, _(self._title)).at_most(480).cut_top(58, GAP)
        entry = TextEntry(self._text, self._longest, self._change)
        text_box(ui, Control("name", box, _("Name"), self._done, default=True, entry=entry))
        place, room = room.cut_top(58, GAP)
        done = Control("done", place, _("OK"), self._done, bool(self._text.strip()))
        button(ui, done, MAIN, icons.tick)
        owl_says(ui, room.cut_top(96)[0], _(self._advice))


class TypeClassName(TypeName):
    name = "class-name"

    _title, _longest = N_("Class name"), MAX_CLASS_NAME
    _advice = N_("Each class has its own list, topic, balloon and results.")


class PasteNames(_Typing):
    name = "paste-names"

    def draw(self, ui: Ui) -> None:
        # One more than the limit, so that too long a list is refused and not cut short.
        entry = TextEntry(self._text, MAX_BYTES + 1, self._change, multiline=True)
        room, label = page(self, ui, _("Paste names")), _("One name a line")
        words = _("Type the names, or copy them from a spreadsheet and paste them here (Ctrl+V).")
        done, clear = paste_box(ui, Control("names", room, label, self._done, entry=entry), words)
        filled = bool(self._text.strip())
        button(ui, Control("done", done, _("Next"), self._done, filled), MAIN, icons.onward, 20)
        wipe = Control("clear", clear, _("Erase"), partial(self._change, ""), filled)
        button(ui, wipe, PLAIN, icons.erase, 20)


def paste_box(ui: Ui, control: Control, advice: str, mood: Mood = Mood.CALM) -> list[Box]:
    """Fills the control's box with a text box and the owl. Returns the places of two buttons."""
    room = control.box
    if ui.portrait:
        box, side = room.cut_top(room.h * 0.44, GAP)
    else:
        box, side = room.cut_top(min(room.h, 380))[0].cut_left(room.w * 0.48, GAP)
    text_box(ui, control._replace(box=box, default=True))
    bar, side = side.cut_top(58, GAP)
    owl_says(ui, side.cut_top(min(side.h, 170))[0], advice, mood)
    return bar.columns(2, GAP)
