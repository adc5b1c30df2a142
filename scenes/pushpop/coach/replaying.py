"""One trick of a finished game, played again: as it was, or as it might have been."""

from collections.abc import Iterator
from dataclasses import replace

from ai.pushpop.coach.review import Kind, TurningPoint
from game.pushpop import play
from game.pushpop.state import Game
from scenes.engine.i18n import _
from scenes.engine.page import CORNER_W
from scenes.engine.steps import Step, StepScene
from scenes.pushpop.board import BoardStep, Table
from scenes.pushpop.layout import layout_for
from scenes.pushpop.showing import show_move
from scenes.pushpop.watching import before_each_trick, show_throws
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import button


class MomentReplay(StepScene):
    name = "moment"

    def __init__(self, table: Table, finished: Game, moment: TurningPoint, what_if: bool) -> None:
        self._seats = len(finished.scores)
        super().__init__(table.app, _script(replace(table, stars=None), finished, moment, what_if))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        place = layout_for(ui.box, self._seats).bar.cut_left(CORNER_W)[0]
        button(ui, Control("back", place, _("Back"), self.back), icon=icons.back)


def _script(table: Table, finished: Game, moment: TurningPoint, what_if: bool) -> Iterator[Step]:
    game = next(each for each in before_each_trick(finished) if each.trick == moment.trick)
    move = (moment.other if what_if and moment.other else moment.chosen).move
    throws = tuple(
        move.card if what_if and moment.kind is Kind.SURE_THROW and seat == table.me else card
        for seat, card in enumerate(finished.history[moment.trick].throws)
    )
    revealed = play.throw(game, throws)
    status = (
        _("Trick {trick}").format(trick=moment.trick + 1),
        _("What if…") if what_if else _("What happened"),
    )
    for step in (
        *show_throws(table, game, throws),
        *show_move(table, revealed, play.move(revealed, move)),
    ):
        if isinstance(step, BoardStep):
            step.board = step.board._replace(status=lambda: status)
        yield step
    table.app.stack.pop()
