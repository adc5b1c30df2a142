"""One trick of a finished game, played again: as it was, or as it might have been."""

from collections.abc import Iterator
from dataclasses import replace

from ai.pushpop.coach.review import Kind, TurningPoint
from game.pushpop.events import Choose
from game.pushpop.rulebook import retrace, throws_of
from game.pushpop.state import Game
from scenes.engine.i18n import _
from scenes.engine.steps import Step, StepScene
from scenes.pushpop.board import Board
from scenes.pushpop.presenter import PushPopPresenter
from scenes.table.feed import Recording
from scenes.table.runner import run
from scenes.table.stage.layout import layout_for
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import round_button


class TrickReplay(StepScene):
    name = "trick-replay"

    def __init__(self, table: Table, finished: Game, point: TurningPoint, what_if: bool) -> None:
        self._seats = len(finished.scores)
        super().__init__(table.app, _script(replace(table, coins=None), finished, point, what_if))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        bar = layout_for(ui.box, self._seats).bar
        round_button(ui, Control("back", bar.cut_left(bar.h)[0], _("Back"), self.back), icons.back)


def _script(table: Table, finished: Game, point: TurningPoint, what_if: bool) -> Iterator[Step]:
    session, earlier = retrace(finished._replace(history=finished.history[: point.trick]))
    move = (point.other if what_if and point.other else point.chosen).move
    throws = tuple(
        move.card if what_if and point.kind is Kind.SURE_THROW and seat == table.me else card
        for seat, card in enumerate(finished.history[point.trick].throws)
    )
    session = session.after(earlier)
    winner = session.after(throws_of(throws)).waiting[0]
    trick = [*throws_of(throws), (winner, Choose(move.card, move.target))]
    status = (
        _("Trick {trick}").format(trick=point.trick + 1),
        _("What if…") if what_if else _("What happened"),
    )
    for step in run(PushPopPresenter(table, Recording(session, trick))):
        if isinstance(step, StageStep) and isinstance(step.board, Board):
            step.board = step.board._replace(status=lambda: status)
        yield step
    table.app.stack.pop()
