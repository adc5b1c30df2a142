"""The table's own animation of a move, with the sum at the projector's size."""

from collections.abc import Iterator

from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.classroom.plates import owned_paper
from scenes.classroom.sums import draw_sum, width_needed
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board
from scenes.pushpop.ending import Popping
from scenes.table.stage.layout import Layout, layout_for
from scenes.table.stage.table import Table
from sprites.engine.projection import is_projected
from sprites.engine.ui import Ui
from sprites.widgets.captions import caption


class ProjectedMove(Applying):
    @property
    def _sum(self) -> Sum:
        return Sum(self.board.scores[self.move.target], self.move.card)

    def layout(self, ui: Ui) -> Layout:
        """The balloons have the whole height to fly in, unless the sum won't fit between them."""
        layout = super().layout(ui)
        if is_projected(ui) and width_needed([self._sum], 2) > layout.body.w - 6:
            return layout_for(ui.box, layout.seats, True, True)
        return layout

    def draw_sum(self, ui: Ui, layout: Layout) -> None:
        box = layout.body.inset(0, -1).at_most(560, 130)
        draw_sum(
            ui, owned_paper(ui, self.table, self.move.target, box).inset(1, 0), self._sum, True
        )
        caption(ui, self.remark(), layout.header, 19)


def show_projected_move(table: Table, before: Board, move: Move) -> Iterator[Step]:
    yield ProjectedMove(table, before, move)
    if move.pops:
        yield Popping(table, before.after(move), move.target)
