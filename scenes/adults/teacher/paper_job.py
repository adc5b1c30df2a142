"""A page that has the desktop make a PDF, and says how that went."""

import re
from collections.abc import Sequence
from functools import partial

from host.pdfs import MakesPdfs, PdfJob, PdfResult
from scenes.adults.panels import AdultPage
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _, pgettext
from scenes.engine.saving_file import saving_file
from scenes.paper.kinds import HARDEST
from scenes.paper.printing import saved_at
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.engine.writing_systems import drawable
from sprites.theme import OP_COLOURS, PLAYER
from sprites.widgets import file_icons, icons
from sprites.widgets.buttons import button

REPORT = "report"
_GREEN, _ORANGE, _PURPLE, _BLUE = OP_COLOURS.values()
# The icon and the colour of each kind of paper.
EMBLEMS = {
    "worksheet": (file_icons.pencil, _GREEN),
    "cards": (icons.cards, _PURPLE),
    "rules": (file_icons.sheet, _ORANGE),
    HARDEST: (icons.bulb, PLAYER),
    REPORT: (icons.people, _BLUE),
}


def paper_sizes() -> dict[str, str]:
    """Their labels, by the names that the commands know."""
    return {"a4": "A4", "letter": pgettext("a size of paper", "US Letter")}


def outcome(result: PdfResult) -> str:
    if result.place:
        return saved_at(result.place)
    why = drawable(" ".join(re.findall(r"\S{1,24}", result.why[:100])))
    return f"{_('The PDF could not be made.')}\n{why}"


class PdfPage(AdultPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._size = "a4"
        self._job: PdfJob | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def make_pdf(self, maker: MakesPdfs, name: str, command: Sequence[str]) -> None:
        whole = [*command, "--paper", self._size, "--lang", self.app.language]
        with saving_file(self.app):
            self._job = maker.make_pdf(name, whole)

    def update(self, seconds: float) -> None:
        if self._job and (result := self._job.poll()):
            self._job = None
            self.app.stack.push(Dialog(self.app, outcome(result)))

    def _choose_size(self, size: str) -> None:
        self._size = size

    def draw_sizes(self, ui: Ui, box: Box) -> None:
        for (size, label), half in zip(paper_sizes().items(), box.columns(2, 5), strict=True):
            choose = partial(self._choose_size, size)
            button(ui, Control(size, half, label, choose, chosen=self._size == size), size=18)
