"""Takes in every receipt in a pasted chat or mailbox, or in a file."""

from functools import partial

from game.classroom.receipt_search import find_receipts
from game.errors import MalformedError
from host.base import MAX_FILE_BYTES
from scenes.adults.teacher.desk import Desk, DeskScene
from scenes.adults.teacher.receipts_summary import Summary
from scenes.adults.teacher.typing_in import paste_box
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.pick_file import TakesFiles
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.ui import Control, TextEntry, Ui
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import DARK, MAIN, button

_SUFFIXES = (".txt", ".eml", ".mbox", ".html", ".zip")
_MOST_MB = MAX_FILE_BYTES // 1_000_000


class TakeReceipts(DeskScene, TakesFiles):
    name = "receipts"

    def __init__(self, app: App) -> None:
        super().__init__(Desk(app))
        self._text = self._complaint = ""

    def take_file(self, data: bytes | str) -> None:
        try:
            found = find_receipts(data)
        except MalformedError:
            self._complain(_("That zip can’t be read. Unpack it, and open the text inside."))
            return
        if found.receipts or found.refused:
            self._change("")
            self.app.stack.push(Summary(self.desk, found))
        else:
            self._complain(_("No receipt was found. A receipt is a link with “#receipt=” in it."))

    def _take_text(self) -> None:
        if len(self._text) > MAX_FILE_BYTES:
            self._text = ""
            words = _("That is more than {size} MB. Paste it a part at a time.")
            self._complain(words.format(size=_MOST_MB))
        else:
            self.take_file(self._text)

    def _change(self, text: str) -> None:
        self._text, self._complaint = text, ""

    def _complain(self, words: str) -> None:
        self._complaint = words
        self.app.speaker.play(Cue.AGAIN)
        self.app.say(words)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Take in receipts"))
        # One more than the limit, so that too long a text is refused and not cut short.
        entry = TextEntry(self._text, MAX_FILE_BYTES + 1, self._change, multiline=True)
        paste = Control("text", room, _("Paste here"), self._take_text, entry=entry)
        advice = _(
            "Paste a whole chat or mailbox, or open its file, up to {size} MB. "
            "Or point your phone’s camera at a child’s receipt."
        ).format(size=_MOST_MB)
        mood = Mood.WORRIED if self._complaint else Mood.CALM
        first, second = paste_box(ui, paste, self._complaint or advice, mood)
        take = Control("take", first, _("Take in"), self._take_text, bool(self._text))
        button(ui, take, MAIN, icons.tick, 20)
        pick = partial(self.pick_file, _("Take in receipts"), *_SUFFIXES)
        button(ui, Control("file", second, _("File"), pick), DARK, file_icons.bring_in, 20)
