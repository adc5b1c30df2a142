"""The bulb at the end of the header, which every game's questions offer."""

from collections.abc import Callable

from scenes.engine.i18n import _
from scenes.table.stage.layout import Layout
from sprites.engine.ui import Control, Ui
from sprites.theme import TARGET
from sprites.widgets import icons
from sprites.widgets.buttons import round_button


def hint_button(ui: Ui, layout: Layout, action: Callable[[], None]) -> None:
    """Give the question's words `layout.between_corners()`."""
    place = layout.header.cut_right(TARGET)[0]
    round_button(ui, Control("hint", place, _("Hint"), action, keys=("h",)), icons.bulb)
