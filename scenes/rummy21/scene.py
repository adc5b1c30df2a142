"""The table of Rummy 21: one scene, whoever fills the seats and wherever the cards are dealt."""

from collections.abc import Iterator, Sequence

from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import CORNER_W
from scenes.engine.steps import Step, StepScene
from scenes.rummy21.aces import AceQuestion
from scenes.rummy21.mat import MatStep, Table
from scenes.rummy21.pages import Rules
from scenes.rummy21.scores import Scores
from scenes.table.pause import Pause
from sounds.cues import Music
from sprites.engine.ui import Control, Ui
from sprites.rummy21 import marks
from sprites.widgets import icons
from sprites.widgets.buttons import button

# On the top row, and on the number pad.
_ONE_KEYS = ("1", "[1]")


class RummyScene(StepScene):
    name = "rummy-table"
    music = Music.GAMELAN

    def __init__(self, app: App, script: Iterator[Step], extras: Sequence[Choice] = ()) -> None:
        """`extras` are added to the pause menu."""
        super().__init__(app, script)
        self._extras = extras

    def back(self) -> None:
        extras = list(self._extras)
        if isinstance(self.step, MatStep):
            table = self.step.table
            if any(sitter.bot == "paper" for sitter in table.sitters):
                label = _("Hide bots’ levels") if table.shows_levels else _("Show bots’ levels")
                extras.append(Choice("levels", label, lambda: _toggle_levels(table), icons.bulb))
        self.app.stack.push(Pause(self.app, extras, Rules))

    def key(self, name: str) -> bool:
        if isinstance(self.step, AceQuestion) and name in _ONE_KEYS:
            self.step.type_one()
            return True
        return False

    def hidden(self) -> None:
        self.back()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not isinstance(step := self.step, MatStep):
            return
        bar = step.ground(ui).bar
        pause = Control("pause", bar.cut_left(CORNER_W)[0], _("Pause"), self.back, keys=("p",))
        button(ui, pause, icon=icons.pause)

        def look() -> None:
            self.app.stack.push(Scores(step.table_now()))

        button(
            ui, Control("scores", bar.cut_right(CORNER_W)[0], _("Points"), look), icon=marks.bars
        )


def _toggle_levels(table: Table) -> None:
    table.shows_levels = not table.shows_levels
    if table.shows_levels:
        words = _(
            "A bold bot is at level 2 while more than half of the players are not bust: it draws "
            "on 17 and 18. After that it is at level 1, and stands."
        )
        table.app.stack.push(Dialog(table.app, words))
