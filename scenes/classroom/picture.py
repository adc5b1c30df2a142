"""One sum, large, with the picture that explains it."""

from collections.abc import Callable
from functools import partial

from game.maths.sums import Sum
from scenes.app import App
from scenes.classroom.projected import SPACE
from scenes.classroom.sums import PITCH, draw_sum, width_needed
from scenes.classroom.teacher import ClassStep, full_panel
from scenes.i18n import _
from scenes.maths.helping import draw_help, help_text
from scenes.steps import Question
from sprites import icons
from sprites.projection import SUM_SIZE, is_projected, least_target
from sprites.shapes import plate
from sprites.theme import PAPER
from sprites.ui import Control, Ui
from sprites.widgets import MAIN, PLAIN, button

_DRAWING_SECONDS = 1.6


class Picture(ClassStep, Question[bool]):
    """True plays the sum, and False goes back."""

    name = "class-picture"

    def __init__(
        self, app: App, sum_: Sum, title: str, playable: bool, solved: bool = True
    ) -> None:
        """Until it is `solved`, the picture leaves its last step to the class."""
        super().__init__(app)
        self.sum, self._title, self._playable, self._solved = sum_, title, playable, solved
        self.thinking = not solved
        self.moves_for = _DRAWING_SECONDS

    def narration(self) -> str:
        return help_text(self.sum, self._solved)

    def take_back(self) -> Callable[[], None]:
        return partial(self.answer, False)

    def _solve(self) -> None:
        self._solved, self.thinking = True, False
        self.app.say(self.narration())

    def draw(self, ui: Ui) -> None:
        room = full_panel(ui, self._title)
        if ui.portrait or is_projected(ui):
            buttons, paper = room.cut_bottom(least_target(ui), SPACE)
            lines = 1 if width_needed([self.sum], 1) <= paper.w - 12 else 2
            line, picture = paper.inset(6, 4).cut_top(lines * SUM_SIZE * PITCH + 4, 2)
            places = buttons.at_most(460).columns(1 + self._playable, SPACE)
        else:
            side, paper = room.cut_left(190, SPACE)
            buttons, line = side.cut_bottom(2 * least_target(ui) + SPACE, SPACE)
            plate(ui, line, PAPER, 14)
            line, picture, places = line.inset(6), paper.inset(6), buttons.rows(2, SPACE)
        plate(ui, paper, PAPER, 14)
        draw_sum(ui, line, self.sum, self._solved)
        draw_help(
            ui, picture.at_most(640, 380), self.sum, self._solved, self.at(0, _DRAWING_SECONDS)
        )
        back = Control(
            "other-move", places[0], _("Back"), self.take_back(), default=not self._playable
        )
        button(ui, back, PLAIN if self._playable else MAIN, icons.back, 20)
        if self._playable and self._solved:
            play = partial(self.answer, True)
            onward = Control("play-move", places[1], _("Play this move"), play, default=True)
            button(ui, onward, MAIN, icons.play, 20)
        elif self._playable:
            onward = Control("solve", places[1], _("Show the answer"), self._solve, default=True)
            button(ui, onward, MAIN, icons.bulb, 20)
