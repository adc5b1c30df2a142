"""The table's own animation of a move, with the sum at the projector's size."""

from collections.abc import Iterator

from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.classroom.sums import PITCH, draw_sum
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.ending import Popping
from scenes.pushpop.move_words import draw_owner
from scenes.pushpop.table import Board, Table
from scenes.table.stage.layout import Layout
from sprites.engine.projection import SUM_SIZE
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import PAPER


class ProjectedMove(Applying):
    is_raised = True

    def draw_sum(self, ui: Ui, layout: Layout) -> None:
        paper = layout.inside.at_most(700, 230)
        plate(ui, paper, PAPER, 16)
        owner, rest = paper.inset(6, 3).cut_top(22)
        draw_owner(ui, self.table, self.move.target, owner.at_most(280).moved(0, 1))
        remark, line = rest.cut_bottom(min(40, rest.h - 2 * SUM_SIZE * PITCH))
        line = line if self.remark() else rest.at_most(line.w, line.h)
        draw_sum(ui, line, Sum(self.board.scores[self.move.target], self.move.card), True)
        ui.text(self.remark(), remark, 18)


def show_projected_move(table: Table, before: Board, move: Move) -> Iterator[Step]:
    yield ProjectedMove(table, before, move)
    if move.pops:
        yield Popping(table, before.after(move), move.target)
