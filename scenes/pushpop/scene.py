"""The table: one scene for every kind of game, whoever fills the seats."""

from collections.abc import Iterator, Sequence

from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.page import CORNER_W
from scenes.engine.steps import Step, StepScene
from scenes.pushpop.board import BoardStep
from scenes.pushpop.layout import layout_for
from scenes.pushpop.thrown import ThrownCards
from scenes.table.pause import Pause
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import button


class TableScene(StepScene):
    name = "table"

    def __init__(
        self,
        app: App,
        script: Iterator[Step],
        extras: Sequence[Choice] = (),
        corner: Choice | None = None,
    ) -> None:
        """`extras` are added to the pause menu. `corner` takes the place of the Cards button."""
        super().__init__(app, script)
        self._extras, self._corner = extras, corner

    def back(self) -> None:
        self.app.stack.push(Pause(self.app, self._extras))

    def hidden(self) -> None:
        self.back()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not isinstance(step := self.step, BoardStep):
            return
        bar = layout_for(ui.box, len(step.board.scores)).bar
        pause = Control("pause", bar.cut_left(CORNER_W)[0], _("Pause"), self.back, keys=("p",))
        button(ui, pause, icon=icons.pause)
        place = bar.cut_right(CORNER_W)[0]
        if corner := self._corner:
            button(ui, Control(corner.id, place, corner.label, corner.action), icon=corner.icon)
        elif game := step.board.game:

            def look() -> None:
                self.app.stack.push(ThrownCards(step.table, game))

            cards = Control("thrown", place, _("Cards"), look, keys=("c",))
            button(ui, cards, icon=icons.cards)
