"""A step that gives one frame's time to some work."""

from scenes.table.table import TableStep
from sprites.ui import Ui


class Held(TableStep):
    """Shows an earlier step as it was left, with nothing to press."""

    name = "held"
    seconds = 0

    def __init__(self, shown: TableStep) -> None:
        super().__init__(shown.table, shown.board)
        self._shown, self.done = shown, True

    def draw(self, ui: Ui) -> None:
        self._shown.draw(ui)
