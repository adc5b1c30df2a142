"""One sum, large, with the picture that explains it."""

from collections.abc import Callable
from functools import partial

from game.maths.exact import AnySum
from scenes.classroom.sums import PITCH, draw_sum, width_needed
from scenes.classroom.teacher import ClassStep, whole_screen
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import CORNER, SPACE
from scenes.engine.steps import Question
from scenes.table.maths.helping import draw_help, draw_poster, help_text, strategy
from sprites.engine.box import Box
from sprites.engine.projection import SUM_SIZE, is_projected, least_target
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.captions import caption

_DRAWING_SECONDS = 1.6


class Picture(ClassStep, Question[bool]):
    """Shows a sum's picture. Its answer is True to play the sum, and False to go back."""

    name = "class-picture"
    # Whether the ring starts on the second button, if there is one.
    leads_on = True

    def __init__(
        self, app: App, sum_: AnySum, title: str, playable: bool, solved: bool = True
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

    def solve(self) -> None:
        self._solved, self.thinking = True, False
        self.app.say(self.narration())

    def onward(self) -> Choice | None:
        """The button beside Back."""
        if not self._solved:
            return Choice("solve", _("Show the answer"), self.solve, icons.bulb)
        play = Choice("play-move", _("Play this move"), partial(self.answer, True), icons.play)
        return play if self._playable else None

    def draw(self, ui: Ui) -> None:
        room, drawn = whole_screen(ui, self._title), self.at(0, _DRAWING_SECONDS)
        choice = self.onward()
        if is_projected(ui):
            bar, paper = room.cut_bottom(least_target(ui), SPACE)
            back, words = bar.cut_left(CORNER + 10, SPACE)
            onward, rest = words.cut_right(128, SPACE)
            caption(ui, strategy(self.sum), rest if choice else words, 20)
            draw_poster(ui, self._draw_above(ui, paper), self.sum, self._solved, drawn, SUM_SIZE)
        else:
            if ui.portrait:
                bar, paper = room.cut_bottom(least_target(ui), SPACE)
                places = bar.at_most(460).columns(2 if choice else 1, SPACE)
                back, onward, picture = places[0], places[-1], self._draw_above(ui, paper)
            else:
                side, paper = room.cut_left(190, SPACE)
                bar, line = side.cut_bottom(2 * least_target(ui) + SPACE, SPACE)
                (back, onward), picture = bar.rows(2, SPACE), self._draw_beside(ui, line, paper)
            draw_help(ui, picture.at_most(640, 380), self.sum, self._solved, drawn)
        goes_on = choice is not None and self.leads_on
        control = Control("other-move", back, _("Back"), self.take_back(), default=not goes_on)
        button(ui, control, PLAIN if goes_on else MAIN, icons.back, 20)
        if choice:
            control = Control(choice.id, onward, choice.label, choice.action, default=goes_on)
            button(ui, control, MAIN if goes_on else PLAIN, choice.icon, 20)

    def _draw_above(self, ui: Ui, paper: Box) -> Box:
        """Draws the sum at the top, and returns the room for its picture."""
        lines = 1 if width_needed([self.sum], 1) <= paper.w - 12 else 2
        line, picture = paper.inset(6, 4).cut_top(lines * SUM_SIZE * PITCH + 1, 2)
        board(ui, paper)
        draw_sum(ui, line, self.sum, self._solved)
        return picture

    def _draw_beside(self, ui: Ui, line: Box, paper: Box) -> Box:
        board(ui, line)
        board(ui, paper)
        draw_sum(ui, line.inset(6), self.sum, self._solved)
        return paper.inset(6)
