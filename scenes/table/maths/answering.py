"""The question that takes a typed answer to a sum, in any game."""

from enum import Enum, auto
from functools import partial

from game.maths.attempt import Attempt
from game.maths.sums import Answer
from game.progress.exercise import Exercise
from scenes.engine.i18n import _
from scenes.engine.steps import Question, Step
from scenes.table.maths.keypad import HelpKey, KeypadActions, keypad, two_rows_width
from scenes.table.maths.typed_answer import TypedAnswer
from sprites.engine.box import Box
from sprites.engine.effects import pointer
from sprites.engine.ui import Ui


class Request(Enum):
    HELP = auto()
    ANOTHER_MOVE = auto()


Reply = Answer | Request


class Answering(Question[Reply]):
    """A game's step says where the sum and the keypad go."""

    # A child who knows the answer starts at once, and a lost first digit would make it wrong.
    waits_for_quiet = False
    help_key = HelpKey()

    def start_typing(self, exercise: Exercise, attempt: Attempt, before: Step | None) -> None:
        """`before` is the question that the child has just left, for help or with a miss."""
        self._is_fresh = attempt.is_fresh
        if isinstance(before, Answering) and not attempt.wrong:
            self.typed: TypedAnswer = before.typed
            self.typed.pause_for_help()
        else:
            earlier = attempt.wrong[-1] if attempt.wrong else None
            self.typed = TypedAnswer(exercise.sum, exercise.largest, earlier, exercise.topic)

    @property
    def two_rows_width(self) -> float:
        """A narrower keypad must be given the height for three rows."""
        return two_rows_width(self.typed.extra_key)

    def draw_keypad(self, ui: Ui, box: Box, is_guided: bool, may_go_back: bool = False) -> None:
        typed, is_fresh = self.typed, self._is_fresh
        help_ = partial(self.answer, Request.HELP) if is_fresh else None
        back = partial(self.answer, Request.ANOTHER_MOVE) if may_go_back else None
        actions = KeypadActions(self._type, self._erase, self._confirm, help_, back, self.help_key)
        ok = keypad(ui, box, actions, typed.extra_key)
        if is_guided and typed.is_too_big and (erase := ui.control("erase")):
            pointer(ui, erase.box)
        elif is_guided and typed.looks_finished:
            pointer(ui, ok)

    def _type(self, character: str) -> None:
        self.typed.type(character)
        self.app.host.announce(self.typed.reading)

    def _erase(self) -> None:
        self.typed.erase()
        self.app.host.announce(self.typed.reading)

    def _confirm(self) -> None:
        if (answer := self.typed.confirm()) is not None:
            self.answer(answer)
        elif self.typed.complaint or self.typed.at_remainder:
            self.app.say(self.typed.complaint or _("Any left over?"))
