"""The Race's sums. One that leaves the preset's numbers is spotted, and not typed."""

from collections.abc import Callable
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
from sprites.characters.balloons import skin_of
from sprites.engine.group import Picture, Placed, group
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.props import cactus, goal_star
from sprites.theme import GAP, TARGET
from sprites.widgets.buttons import tile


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
        buttons, rest = layout.inside.at_most(h=300).cut_bottom(layout.inside.h * 0.4, GAP)
        heading, paper = rest.cut_top(TARGET, 4)
        self.draw_heading(ui, heading)
        equation(ui, sum_terms(sum_.score, sum_.card, False), self.draw_paper(ui, paper), 46)
        rider, pops = self.table.riders[move.target], sum_.goes_below_zero

        def balloon(size: float) -> Picture:
            """The one in the sky, made smaller, as its texture is there already."""
            zoom = 0.42 * size / layout.radius
            return group([Placed(skin_of(rider, layout.radius), 0, 0, zoom, zoom)])

        options: tuple[tuple[str, str, Callable[[float], Picture], bool], ...] = (
            ("below", _("Below zero"), cactus, pops),
            ("between", _("In between"), balloon, False),
            ("past", _("Past {goal}").format(goal=number(goal)), goal_star, not pops),
        )
        for (name, label, picture, right), box in zip(options, buttons.columns(3, 6), strict=True):
            choose = partial(self.answer, sum_.answer if right else Answer(sum_.score))
            face = tile(ui, Control(name, box, label, choose, default=name == "between"))
            words, above = face.inset(4).cut_bottom(42)
            ui.put(picture(round(min(above.w, above.h))), above.centre)
            ui.text(label, words, 18)
