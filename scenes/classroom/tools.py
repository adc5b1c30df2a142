"""The menu of the teacher's tools."""

from collections.abc import Collection, Sequence
from functools import partial
from math import ceil

from scenes.classroom.projected import class_sheet, clicker_hint
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, Projected
from sprites.engine.ui import Control, Ui
from sprites.theme import WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button

_ROW, _HINT = 58, 32


class ToolMenu(Projected):
    name = "class-tools"
    overlay = True

    def __init__(self, app: App, choices: Sequence[Choice], unusable: Collection[str]) -> None:
        """The choices with `unusable` ids keep their places, so that no button moves."""
        super().__init__(app)
        self._unusable = unusable
        self._choices = [Choice("resume", _("Keep playing"), icon=icons.play), *choices]

    def _choose(self, choice: Choice) -> None:
        self.app.stack.pop()
        choice.action()

    def project(self, ui: Ui) -> None:
        count, across = len(self._choices), 2 if ui.portrait else 3
        inside = class_sheet(ui, 600, ceil(count / across) * (_ROW + SPACE) + _HINT + 18)
        hint, room = inside.cut_bottom(_HINT, 2)
        for choice, place in zip(self._choices, room.grid(count, across, SPACE), strict=True):
            first = choice is self._choices[0]
            choose = partial(self._choose, choice)
            usable = choice.id not in self._unusable
            control = Control(choice.id, place, choice.label, choose, usable, default=first)
            button(ui, control, MAIN if first else PLAIN, choice.icon, 18)
        ui.text(clicker_hint(), hint, 14, WHITE)
