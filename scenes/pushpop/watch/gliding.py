"""A whole trick in one quiet step, for watching at speed."""

from game.pushpop.state import Game
from scenes.engine.notation import sum_text
from scenes.pushpop.board import Board, BoardStep
from scenes.table.stage.cards import draw_trick
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.engine.tween import lerp
from sprites.engine.ui import Ui

# About as long as a trick that is acted out, so that the speeds are true.
_SECONDS = 7.0


class Gliding(BoardStep):
    name = "glide"

    def __init__(self, table: Table, revealed: Game, after: Game, arrived: bool = False) -> None:
        """With `arrived`, it is the still picture that a single step stops on."""
        super().__init__(table, Board.of(after)._replace(status=Board.of(revealed).status))
        self._revealed, self._move, self._arrived = revealed, after.history[-1].move, arrived
        self.seconds = 0 if arrived else _SECONDS

    def caption(self) -> str:
        card, target, _result = self._move
        whose, before = self.table.score_label(target), self._revealed.scores[target]
        return f"{whose}: {sum_text(before, card, True)}"

    def height(self, seat: int) -> float:
        before = self.board.height(self._revealed.scores[seat])
        return lerp(before, super().height(seat), 1 if self._arrived else self.at(0, _SECONDS))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        # Big cards that changed many times a second would flicker.
        if self._arrived:
            draw_trick(ui, self.table, layout, self._revealed, self._move.card)
