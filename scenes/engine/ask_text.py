"""A page that asks for one line of text."""

from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, Projected, class_page
from sprites.engine.ui import Control, TextEntry, Ui
from sprites.widgets import icons
from sprites.widgets.advice import advise
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.text_box import text_box


class AskText(Projected):
    def __init__(self, app: App, title: str, hint: str, text: str, longest: int) -> None:
        super().__init__(app)
        self._title, self._hint, self.text, self._longest = title, hint, text, longest
        self._complaint = ""

    def accept(self, text: str) -> str | None:
        """Use the text and leave, or return what is wrong with it."""
        raise NotImplementedError

    def _change(self, text: str) -> None:
        self.text, self._complaint = text, ""

    def _submit(self) -> None:
        self._complaint = self.accept(" ".join(self.text.split())) or ""
        if self._complaint:
            self.app.say(self._complaint)

    def project(self, ui: Ui) -> None:
        room = class_page(self, ui, self._title).at_most(480)
        box, room = room.cut_top(56, SPACE)
        entry = TextEntry(self.text, self._longest, self._change)
        text_box(ui, Control("text", box, self._title, self._submit, default=True, entry=entry))
        note, room = room.cut_top(92, SPACE)
        advise(ui, self._complaint or self._hint, note, bool(self._complaint))
        ok = Control("ok", room.cut_top(56)[0].at_most(260), _("OK"), self._submit)
        button(ui, ok, MAIN, icons.tick, 26)
