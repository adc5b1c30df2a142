"""The child works out a move: the keypad rises, and a picture helps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.maths.attempt import Attempt
from game.maths.exact import AnySum
from game.maths.sums import Answer
from game.progress.exercise import Exercise, Settled
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.steps import Question, Step
from scenes.table.maths.answering import Answering, Reply, Request
from scenes.table.maths.helping import draw_help, help_text
from scenes.table.maths.slip_words import slip_sentence
from scenes.table.scene import rehearse_steps
from scenes.table.stage.aloft import Parts, sum_tag
from scenes.table.stage.layout import BAR, Layout
from scenes.table.stage.step import Board, StageStep
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import AnyMove
from sounds.cues import Cue
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.shapes import plate
from sprites.engine.tween import ease_out
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import (
    GAP,
    HIGHLIGHT,
    PAPER,
    TARGET,
    lighter,
)
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, round_button
from sprites.widgets.captions import caption

_PICTURE_SECONDS = 1.6


@dataclass(frozen=True)
class Problem:
    table: Table
    board: Board
    move: AnyMove
    # Whether the child chose this move, rather than keeping score for someone else.
    own: bool
    exercise: Exercise

    @property
    def sum(self) -> AnySum:
        return self.exercise.sum

    @property
    def whose(self) -> str:
        return self.board.label(self.table, self.move.target)

    def question(self, attempt: Attempt, before: Step | None = None) -> Question[Reply]:
        return Typing(self, attempt, before)

    def explain(self, settled: Settled | None) -> Iterator[Step]:
        """The working, if the tries are spent."""
        if settled and settled.attempt.is_spent:
            yield Working(self, settled.attempt)


class SumStep(StageStep):
    """The balloon's tag shows the sum. A picture covers the sky once there is reason to."""

    is_raised = True

    def __init__(self, problem: Problem, attempt: Attempt) -> None:
        super().__init__(problem.table, problem.board)
        self.problem, self.attempt = problem, attempt
        if not attempt.is_fresh:
            self.moves_for = _PICTURE_SECONDS
        if attempt.wrong:
            self.cues = ((0, Cue.AGAIN),)

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING

    @property
    def has_picture(self) -> bool:
        """It takes the place of all that is in the sky, which would peep out round its edges."""
        return not self.attempt.is_fresh

    def draw_marks(self, ui: Ui) -> None:
        if not self.has_picture:
            super().draw_marks(ui)

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if not self.has_picture:
            super().draw_balloon(ui, layout, seat)

    def tag(self, seat: int) -> Parts:
        is_target = seat == self.problem.move.target
        return sum_tag(self.problem.sum, False) if is_target else super().tag(seat)

    def feedback(self) -> str:
        if not self.attempt.wrong:
            return ""
        slip = self.problem.exercise.slip(self.attempt.wrong[-1])
        if slip:
            return slip_sentence(self.problem.sum, slip)
        is_typed = self.problem.exercise.is_typed
        if is_typed and self.attempt.wrong[-1].result == self.problem.move.result:
            words = _("{result} is right! Check what is left over.")
            return words.format(result=number(self.problem.move.result))
        return _("Not quite. Look at the picture.")

    def draw_sky(self, ui: Ui, layout: Layout, worked: bool = False) -> None:
        if self.has_picture:
            self._draw_picture(ui, layout, worked)
        elif self.attempt.is_fresh and not self.is_moving:
            ui.rehearsal = self._rehearse_help

    def _rehearse_help(self, screen: Box) -> Iterator[list[Picture]]:
        attempts = Attempt(wrong=(Answer(0),)), Attempt(helped=True)
        return rehearse_steps((Typing(self.problem, each) for each in attempts), screen)

    def _draw_picture(self, ui: Ui, layout: Layout, worked: bool) -> None:
        paper = layout.sky.cut_top(BAR)[1].inset(2 if layout.sky.w < 330 else 8, 0).at_most(760)
        paper = paper.cut_bottom(4)[1]
        plate(ui, paper, PAPER, 20, HIGHLIGHT, 2)
        room = paper.inset(4 if paper.w < 330 else 10, 6)
        if feedback := self.feedback():
            banner, room = room.cut_top(min(58, max(40, room.h * 0.17)), 2)
            plate(ui, banner, lighter(HIGHLIGHT, 0.6), 14)
            ui.text(feedback, banner.inset(8, 2), 22)
        draw_help(ui, room, self.problem.sum, worked, self.at(0, _PICTURE_SECONDS))

    def question(self) -> str:
        if self.attempt.wrong:
            return _("Have another try.")
        return _("Work it out!") if self.problem.own else _("What is it now?")

    def narration(self) -> str:
        sum_ = self.problem.sum
        hint = "" if self.attempt.is_fresh else help_text(sum_, False)
        whose = "" if self.problem.own or not self.problem.whose else f"{self.problem.whose}."
        words = (
            self.feedback(),
            hint,
            whose,
            self.question(),
            sum_text(sum_.score, sum_.card, False),
        )
        return " ".join(filter(None, words))

    def draw_paper(self, ui: Ui, paper: Box) -> Box:
        """A plate with the colour and the face of the score's owner. Returns the sum's room."""
        rider = self.table.riders[self.problem.move.target]
        plate(ui, paper, PAPER, 22, rider.colour, 4)
        ui.put(medallion(rider.head, 30, rider.colour), (paper.x + 11, paper.y - 2))
        return paper.inset(8, 4)

    def draw_heading(self, ui: Ui, box: Box) -> None:
        caption(ui, "\n".join(filter(None, (self.problem.whose, self.question()))), box, 17)


class Typing(SumStep, Answering):
    name = "type"
    # False where the keypad is up already.
    rises = True

    def __init__(self, problem: Problem, attempt: Attempt, before: Step | None = None) -> None:
        super().__init__(problem, attempt)
        self.start_typing(problem.exercise, attempt, before)

    @property
    def may_go_back(self) -> bool:
        return self._is_fresh and self.problem.own

    def question(self) -> str:
        return _("Any left over?") if self.typed.at_remainder else super().question()

    def draw_heading(self, ui: Ui, box: Box) -> None:
        if self.typed.complaint:
            plate(ui, box, HIGHLIGHT, 16)
            ui.text(self.typed.complaint, box.inset(6, 0), 20)
        else:
            super().draw_heading(ui, box)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.draw_sky(ui, layout)
        # The panel rises from under the screen.
        start = len(ui.placed)
        ui.keep(self._draw_panel, layout)
        if self._is_fresh and self.rises:
            ui.shift(start, 0, layout.panel.h * (1 - ease_out(self.at(0, 0.2))))

    def _draw_panel(self, ui: Ui, layout: Layout) -> None:
        panel = layout.panel.inset(4).at_most(max(layout.inside.w, self.two_rows_width))
        if layout.is_strip:
            keys, paper = layout.body.cut_right(max(self.two_rows_width, layout.body.w * 0.52), GAP)
            heading = self.draw_corners(ui, layout.header)
        elif panel.w >= self.two_rows_width:
            keys, rest = layout.inside.cut_bottom(min(136, layout.inside.h * 0.44), 6)
            heading, paper = rest.cut_top(TARGET, 6)
            keys, heading = keys._replace(x=panel.x, w=panel.w), self.draw_corners(ui, heading)
        else:
            keys, rest = layout.inside.cut_bottom(154, 6)
            heading, paper = rest.cut_top(42, 6)
        self.draw_heading(ui, heading)
        line = self.draw_paper(ui, paper.at_most(h=100))
        # On a low plate the owner's face reaches down beside the sum.
        self.typed.draw(ui, line.cut_left(17)[1] if paper.h < 60 else line)
        self.draw_keypad(ui, keys, self.table.guided, self.may_go_back)

    def draw_corners(self, ui: Ui, row: Box) -> Box:
        """Back and Help, for which two rows of keys have no room. Returns the room between them."""
        if self._is_fresh:
            help_ = partial(self.answer, Request.HELP)
            place = row.cut_right(TARGET)[0]
            round_button(ui, Control("help", place, _("Help"), help_, keys=("h", "?")), icons.bulb)
        if self.may_go_back:
            back, place = partial(self.answer, Request.ANOTHER_MOVE), row.cut_left(TARGET)[0]
            round_button(ui, Control("other-move", place, _("Back"), back), icons.back)
        return row.inset(TARGET + 4, 0) if self._is_fresh or self.may_go_back else row


class Working(SumStep, Question[None]):
    """After the second try: the whole working, until the child has read it."""

    name = "working"

    def feedback(self) -> str:
        return _("That’s a tricky one. Here is how it works.")

    def question(self) -> str:
        return ""

    def narration(self) -> str:
        return f"{self.feedback()} {help_text(self.problem.sum, True)}"

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.draw_sky(ui, layout, worked=True)
        sum_ = self.problem.sum
        if layout.is_strip:
            heading, (place, paper) = layout.header, layout.body.at_most(h=96).cut_right(200, GAP)
        else:
            place, rest = layout.inside.at_most(640, 240).cut_bottom(58, 2 * GAP)
            heading, paper = rest.cut_top(TARGET, GAP)
        self.draw_heading(ui, heading)
        equation(ui, sum_terms(sum_.score, sum_.card, True), self.draw_paper(ui, paper), 52)
        onward = Control(
            "got-it", place.at_most(320), _("Got it"), partial(self.answer, None), default=True
        )
        button(ui, onward, MAIN, icons.onward)
