"""The menu of the teacher's tools."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import cycle
from math import ceil

from scenes.classroom.projected import class_sheet, clicker_hint
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, Projected
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.theme import INK, OP_COLOURS, QUIET, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import DARK, MAIN, button, tile
from sprites.widgets.icons import Icon

_ROW, _HINT = 58, 32


class ToolMenu(Projected):
    name = "class-tools"
    overlay = True

    def __init__(self, app: App, choices: Sequence[Choice], unusable: Collection[str]) -> None:
        """The last choice leaves. Those with `unusable` ids stay, so that no button moves."""
        super().__init__(app)
        self._unusable = unusable
        self._choices = [Choice("resume", _("Keep playing"), icon=icons.play), *choices]

    def _choose(self, choice: Choice) -> None:
        self.app.stack.pop()
        choice.action()

    def project(self, ui: Ui) -> None:
        resume, *tools, leave = self._choices
        across = 2 if ui.portrait else 3
        rows = ceil(len(tools) / across) + 1
        inside = class_sheet(ui, 600, rows * (_ROW + SPACE) + _HINT + 18)
        hint, room = inside.cut_bottom(_HINT, 2)
        foot, room = room.cut_bottom(room.rows(rows, SPACE)[0].h, SPACE)
        out, onward = foot.cut_left(max(112, (foot.w - 2 * SPACE) / 3), SPACE)
        button(ui, self._control(resume, onward)._replace(default=True), MAIN, resume.icon)
        places = room.grid(len(tools), across, SPACE)
        for choice, place, colour in zip(tools, places, cycle(OP_COLOURS.values())):
            _draw_tool(ui, self._control(choice, place), choice.icon, colour)
        button(ui, self._control(leave, out), DARK, leave.icon, 18)
        ui.text(clicker_hint(), hint, 14, WHITE)

    def _control(self, choice: Choice, box: Box) -> Control:
        choose = partial(self._choose, choice)
        return Control(choice.id, box, choice.label, choose, choice.id not in self._unusable)


def _draw_tool(ui: Ui, control: Control, icon: Icon | None, colour: str) -> None:
    words = tile(ui, control).inset(6, 2)
    if icon:
        mark, words = words.cut_left(min(words.h - 6, words.w * 0.27), 6)
        icon_disc(ui, icon, colour if control.enabled else QUIET, mark.centre, mark.w)
    ui.text(control.label, words, 16, INK if control.enabled else QUIET, LEFT)
