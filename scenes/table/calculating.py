"""The child works out a move: by typing its result, or by spotting where it leads."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.maths.attempt import Attempt
from game.maths.slips import Slip, diagnose
from game.maths.sums import Answer, Sum
from game.pushpop.cards import DIVIDE, Op
from game.pushpop.state import Move
from scenes.i18n import _, number
from scenes.maths.helping import draw_help, help_text
from scenes.maths.keypad import KeypadActions, keypad
from scenes.maths.slip_words import slip_sentence
from scenes.notation import card_art, remainder_mark, sum_terms, sum_text
from scenes.steps import Question
from scenes.table.choosing import draw_owner
from scenes.table.pieces import draw_trick
from scenes.table.stage import BAR, Stage
from scenes.table.table import Board, Table, TableStep
from sounds.cues import Cue
from sprites import icons
from sprites.box import Box
from sprites.effects import pointer
from sprites.equation import Term, equation
from sprites.faces import Mood
from sprites.lettering import width
from sprites.shapes import plate
from sprites.theme import (
    GAP,
    HIGHLIGHT,
    INK,
    OP_COLOURS,
    PAPER,
    PLAYER,
    QUIET,
    TARGET,
    WHITE,
    lighter,
)
from sprites.ui import Control, Ui
from sprites.widgets import MAIN, button

_PICTURE_SECONDS = 1.6


class Request(Enum):
    HELP = auto()
    ANOTHER_MOVE = auto()


class Problem(NamedTuple):
    table: Table
    board: Board
    move: Move
    # Whether the child chose this move, rather than keeping score for the computer.
    own: bool
    # The operations that the child has met.
    operations: tuple[Op, ...] = tuple(Op)

    @property
    def sum(self) -> Sum:
        return Sum(self.board.scores[self.move.target], self.move.card)

    @property
    def is_typed(self) -> bool:
        return not self.sum.goes_below_zero and self.move.result <= self.board.top

    def slip(self, answer: Answer) -> Slip | None:
        return diagnose(self.sum, answer, self.operations) if self.is_typed else None


class SumStep(TableStep):
    """Shows the cards in the sky, or the picture once there is reason to."""

    def __init__(self, problem: Problem, attempt: Attempt) -> None:
        super().__init__(problem.table, problem.board)
        self.problem, self.attempt = problem, attempt
        if not attempt.is_fresh:
            self.moves_for = _PICTURE_SECONDS
        if attempt.wrong:
            self.cues = ((0, Cue.AGAIN),)

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING

    def feedback(self) -> str:
        if not self.attempt.wrong:
            return ""
        slip = self.problem.slip(self.attempt.wrong[-1])
        if slip:
            return slip_sentence(self.problem.sum, slip)
        if self.problem.is_typed and self.attempt.wrong[-1].result == self.problem.move.result:
            words = _("{result} is right! Check what is left over.")
            return words.format(result=number(self.problem.move.result))
        return _("Not quite. Look at the picture.")

    def draw_sky(self, ui: Ui, stage: Stage, worked: bool = False) -> None:
        card = self.problem.move.card
        if not self.attempt.is_fresh:
            self._draw_picture(ui, stage, worked)
        elif self.board.game:
            draw_trick(ui, self.table, stage, self.board.game, card)
        else:
            ui.put(card_art(card, stage.card_w, True), stage.middle.centre)

    def _draw_picture(self, ui: Ui, stage: Stage, worked: bool) -> None:
        paper = stage.sky.cut_top(BAR)[1].inset(2 if stage.sky.w < 330 else 8, 0).at_most(900)
        paper = paper.cut_bottom(4)[1]
        ui.writings[:] = [each for each in ui.writings if not paper.holds(*each.box.centre)]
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
        return _("Work it out!") if self.problem.own else _("Keep the score!")

    def narration(self) -> str:
        sum_ = self.problem.sum
        hint = "" if self.attempt.is_fresh else help_text(sum_, False)
        words = self.feedback(), hint, self.question(), sum_text(sum_.score, sum_.card, False)
        return " ".join(filter(None, words))

    def draw_paper(self, ui: Ui, paper: Box) -> Box:
        """Whose score it is, and the question. Returns the room for the sum."""
        plate(ui, paper, PAPER, 18)
        top, line = paper.inset(6, 5).cut_top(min(34, max(24, paper.h * 0.24)), 2)
        owner, words = top.cut_left(min(190, top.w * 0.5), 6)
        draw_owner(ui, self.table, self.problem.move.target, owner)
        ui.text(self.question(), words, 20)
        return line


class Typing(SumStep, Question[Answer | Request]):
    name = "type"

    def __init__(self, problem: Problem, attempt: Attempt, may_go_back: bool) -> None:
        super().__init__(problem, attempt)
        self._may_go_back = may_go_back
        # The result, and for a division the remainder.
        self._typed = ["", ""] if problem.move.card.op is DIVIDE else [""]
        self._longest = len(str(problem.board.top)) + 1, 2
        self._field = 0

    def question(self) -> str:
        return _("Any left over?") if self._field else super().question()

    def _digit(self, digit: str) -> None:
        typed = self._typed[self._field].lstrip("0")
        if len(typed) < self._longest[self._field]:
            self._typed[self._field] = typed + digit

    def _erase(self) -> None:
        if not self._typed[self._field]:
            self._field = 0
        self._typed[self._field] = self._typed[self._field][:-1]

    def _select(self, field: int) -> None:
        self._field = field

    def _ok(self) -> None:
        if not self._typed[0]:
            self._field = 0
        elif self._field + 1 < len(self._typed) and not self._typed[-1]:
            self._field += 1
            self.app.say(self.question())
        else:
            self.answer(Answer(*(int(typed or 0) for typed in self._typed)))

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        self.draw_sky(ui, stage)
        inside = stage.inside
        if stage.wide:
            keys, paper = inside.cut_right(max(290, inside.w * 0.44), 12)
        else:
            paper, keys = inside.cut_top(max(90, min(112, inside.h * 0.31)), GAP)
        self._draw_sum(ui, self.draw_paper(ui, paper))

        def request(what: Request, offered: bool) -> Callable[[], None] | None:
            return partial(self.answer, what) if offered else None

        fresh = self.attempt.is_fresh
        help_, back = (
            request(Request.HELP, fresh),
            request(Request.ANOTHER_MOVE, fresh and self._may_go_back),
        )
        ok = keypad(ui, keys, KeypadActions(self._digit, self._erase, self._ok, help_, back))
        if self.table.guided and len(self._typed[0]) >= len(str(self.problem.move.result)):
            pointer(ui, ok)

    def _draw_sum(self, ui: Ui, line: Box) -> None:
        sum_ = self.problem.sum
        shown = [number(int(typed)) if typed else "" for typed in self._typed]
        room = max(2.3, width(number(self.board.top - 1)) + 0.6, width(shown[0]) + 0.6)
        terms = [*sum_terms(sum_.score, sum_.card, False), Term("="), Term("", room=room)]
        if len(shown) > 1:
            terms += [Term(remainder_mark(), OP_COLOURS[DIVIDE]), Term("", room=2.1)]
        places = equation(ui, terms, line.cut_right(8)[1].inset(3, 0), 46)
        size = places[0].h / 1.2
        fields = [place for place, term in zip(places, terms, strict=True) if term.room]
        for field, place in enumerate(fields):
            box, active = (
                Box.around(place.centre, place.w, max(TARGET, place.h)),
                field == self._field,
            )
            plate(ui, box, WHITE, 12, INK if active else QUIET, 3 if active else 1)
            written = ui.text(shown[field], box, size)
            if active:
                plate(
                    ui,
                    Box(written.right + 1, box.centre[1] - size * 0.45, 3, size * 0.9),
                    PLAYER,
                    1,
                )
            if len(fields) > 1:
                name, keys = (
                    (_("Remainder"), ("r", remainder_mark())) if field else (_("Answer"), ())
                )
                target = box._replace(w=max(TARGET, box.w))
                label = f"{name}: {shown[field]}"
                ui.add(
                    Control(f"field{field}", target, label, partial(self._select, field), keys=keys)
                )


class Spotting(SumStep, Question[Answer | Request]):
    """For a move that leaves the preset's numbers. Each button stands for an answer."""

    name = "spot"

    def question(self) -> str:
        return _("Have another try.") if self.attempt.wrong else _("Where does it land?")

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        self.draw_sky(ui, stage)
        sum_, goal = self.problem.sum, self.board.goal
        if stage.wide:
            paper, buttons = stage.inside.columns(2, 12)
        else:
            paper, buttons = stage.inside.cut_top(max(90, stage.inside.h * 0.33), GAP)
        equation(ui, sum_terms(sum_.score, sum_.card, False), self.draw_paper(ui, paper), 46)
        options = (
            (
                "past",
                _("Past {goal}").format(goal=number(goal)),
                icons.star,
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


class Working(SumStep, Question[None]):
    """After the second try: the whole working, until the child has read it."""

    name = "working"

    def feedback(self) -> str:
        return _("That’s a tricky one. Here is how it works.")

    def question(self) -> str:
        return ""

    def narration(self) -> str:
        return f"{self.feedback()} {help_text(self.problem.sum, True)}"

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        self.draw_sky(ui, stage, worked=True)
        sum_ = self.problem.sum
        place, paper = stage.inside.at_most(640, 260).cut_bottom(58, GAP)
        equation(ui, sum_terms(sum_.score, sum_.card, True), self.draw_paper(ui, paper), 52)
        onward = Control(
            "got-it", place.at_most(320), _("Got it"), partial(self.answer, None), default=True
        )
        button(ui, onward, MAIN, icons.onward)
