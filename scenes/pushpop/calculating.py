"""The Race's sums. One that leaves the preset's numbers is spotted, and not typed."""

from functools import partial

from game.maths.attempt import Attempt
from game.maths.cards import Op
from game.maths.sums import Answer
from game.progress.exercise import Exercise
from game.pushpop.state import Game, Move
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms
from scenes.engine.steps import Question, Step
from scenes.pushpop.board import Board
from scenes.table.maths.answering import Reply
from scenes.table.stage.calculating import Problem, SumStep
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.widgets import icons
from sprites.widgets.buttons import button


class RaceProblem(Problem):
    @staticmethod
    def of(table: Table, game: Game, move: Move, own: bool = True) -> "RaceProblem":
        return RaceProblem.on(table, Board.of(game), move, own, game.rules.operations)

    @staticmethod
    def on(
        table: Table, board: Board, move: Move, own: bool, operations: tuple[Op, ...]
    ) -> "RaceProblem":
        """`operations` are those that the child has met."""
        exercise = Exercise(board.sum_on(move.target, move.card), operations, board.top)
        return RaceProblem(table, board, move, own, exercise)

    def question(self, attempt: Attempt, before: Step | None = None) -> Question[Reply]:
        if self.exercise.is_typed:
            return super().question(attempt, before)
        return Spotting(self, attempt)


class Spotting(SumStep, Question[Reply]):
    """For a move that leaves the preset's numbers. Each button stands for an answer."""

    name = "spot"
    board: Board

    def question(self) -> str:
        return _("Have another try.") if self.attempt.wrong else _("Where does it land?")

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.draw_sky(ui, layout)
        move, goal = self.problem.move, self.board.goal
        sum_ = self.board.sum_on(move.target, move.card)
        buttons, rest = layout.inside.cut_bottom(154, 4)
        heading, paper = rest.cut_top(42, 4)
        self.draw_heading(ui, heading)
        equation(ui, sum_terms(sum_.score, sum_.card, False), self.draw_paper(ui, paper), 46)
        options = (
            (
                "past",
                _("Past {goal}").format(goal=number(goal)),
                icons.flag,
                not sum_.goes_below_zero,
            ),
            ("between", _("In between"), icons.balloon, False),
            ("below", _("Below zero"), icons.cactus, sum_.goes_below_zero),
        )
        for (name, label, icon, right), box in zip(options, buttons.rows(3, 5), strict=True):
            answer = sum_.answer if right else Answer(sum_.score)
            button(
                ui,
                Control(name, box, label, partial(self.answer, answer), default=name == "between"),
                icon=icon,
            )
