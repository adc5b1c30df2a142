"""What class mode's screens share. `Projected` is public under this module's name."""

from host.saves.planner import Planner
from scenes.classroom.roster_words import short_name
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _
from scenes.engine.notices import sentence
from scenes.engine.projected import SPACE
from scenes.engine.projected import Projected as Projected
from sprites.engine.box import Box
from sprites.engine.lettering import fit
from sprites.engine.ui import Ui
from sprites.theme import SMALLEST_TEXT
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import draw_board


class Ask(Projected, Dialog):
    """A dialog at the projector's size."""

    name = "class-dialog"

    def project(self, ui: Ui) -> None:
        Dialog.draw(self, ui)


def open_planner(app: App) -> Planner:
    return Planner(app.host.storage, lambda notice: app.notices.append(sentence(notice)))


def clicker_hint() -> str:
    return _("Clicker: < moves the ring, and > presses.")


def write_name(ui: Ui, name: str, box: Box, size: int, colour: str) -> None:
    """A name that someone typed: on one line and cut short, if it fits no other way."""
    too_long = fit(name, box.w, box.h, size).clipped
    ui.text(short_name(name, box.w / SMALLEST_TEXT) if too_long else name, box, size, colour)


def class_sheet(ui: Ui, w: float, h: float) -> Box:
    """The ground of an overlay. Returns its inside."""
    box = ui.box.inset(SPACE).at_most(w, h)
    stamp(ui, box, draw_board)
    return box.inset(12, 10)
