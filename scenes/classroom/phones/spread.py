"""The class's answers, without names. The true one is marked when the teacher is ready."""

from collections.abc import Callable, Sequence
from functools import partial

from game.maths.sums import Answer, Sum
from game.progress.exercise import Exercise
from game.rooms.news import Share
from scenes.classroom.sums import PITCH, draw_sum, width_needed
from scenes.classroom.teacher import ClassStep, whole_screen
from scenes.engine.app import App
from scenes.engine.i18n import _, number
from scenes.engine.notation import remainder_mark, sum_text
from scenes.engine.projected import SPACE
from scenes.engine.steps import Question
from sounds.cues import Cue
from sprites.characters.balloons import Rider
from sprites.characters.creatures import owl
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import LINE
from sprites.engine.projection import SUM_SIZE, is_projected, least_target
from sprites.engine.shapes import plate, solid
from sprites.engine.tween import ease_out
from sprites.engine.ui import Control, Ui
from sprites.theme import FAINT, GRASS, HIGHLIGHT, INK, PLAYER, lighter
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.fleet import in_basket
from sprites.widgets.icons import icon_art

_MOST_ROWS = 5


class Spread(ClassStep, Question[None]):
    name = "class-spread"
    moves_for = 0.7

    def __init__(self, app: App, exercise: Exercise, shares: Sequence[Share]) -> None:
        """Unless the exercise is typed, the children said only where it lands."""
        super().__init__(app)
        self.sum, self._is_typed, self._goal = exercise.sum, exercise.is_typed, exercise.largest
        self._shares = shares
        self.solved = False

    def narration(self) -> str:
        return _("Our answers")

    def take_back(self) -> Callable[[], None] | None:
        return partial(setattr, self, "solved", False) if self.solved else None

    def _solve(self) -> None:
        self.solved = True
        self.app.speaker.play(Cue.CHIME)
        self.app.say(sum_text(self.sum.score, self.sum.card, True))

    def _label(self, answer: Answer) -> str:
        if self._is_typed:
            left_over = f" {remainder_mark()} {answer.remainder}" if answer.remainder else ""
            return number(answer.result) + left_over
        if isinstance(self.sum, Sum) and self.sum.goes_below_zero:
            return _("Below zero")
        return _("Past {goal}").format(goal=number(self._goal))

    def rows(self) -> list[tuple[str, int, bool]]:
        """Each label, its children, and whether it is right. The right one is never left out."""
        right = self.sum.answer
        ranked = sorted(self._shares, key=lambda share: share.answer != right)
        if not self._is_typed:
            kept = [share for share in ranked if share.answer == right]
        else:
            kept = ranked if len(ranked) <= _MOST_ROWS else ranked[: _MOST_ROWS - 1]
        rows = [
            (self._label(share.answer), share.children, share.answer == right)
            for share in self._shares
            if share in kept
        ]
        others = sum(share.children for share in self._shares if share not in kept)
        return [*rows, (_("Other answers"), others, False)] if others else rows

    def draw(self, ui: Ui) -> None:
        room = whole_screen(ui, self.narration())
        place, room = room.cut_bottom(least_target(ui), SPACE)
        one_line = width_needed([self.sum], 1) <= room.w - 12
        lines = 1 if one_line or not (is_projected(ui) or ui.portrait) else 2
        paper, room = room.cut_top(lines * SUM_SIZE * PITCH + 6, SPACE)
        board(ui, paper)
        draw_sum(ui, paper.inset(6, 2), self.sum, self.solved)
        if rows := self.rows():
            chart = room.at_most(700, 60 * len(rows) + 8)
            board(ui, chart)
            places = chart.inset(6, 4).rows(len(rows), 3)
            for row, box in zip(rows, places, strict=True):
                self._draw_row(ui, box, *row, most=max(each[1] for each in rows))
        else:
            words, picture = room.at_most(h=300).cut_bottom(64)
            in_basket(ui, Rider("", owl, PLAYER), picture, Mood.THINKING)
            caption(ui, _("Nobody answered this one."), words, 24)
        if self.solved:
            name, label, action = "picture", _("Show the picture"), partial(self.answer, None)
        else:
            name, label, action = "solve", _("Show the answer"), partial(self._solve)
        control = Control(name, place.at_most(300), label, action, default=True)
        button(ui, control, MAIN, icons.eye if self.solved else icons.bulb, 20)

    def _draw_row(
        self, ui: Ui, box: Box, label: str, children: int, right: bool, most: int
    ) -> None:
        marked = right and self.solved
        tag, track = box.cut_left(min(190, box.w * 0.46), SPACE)
        plate(ui, tag, lighter(GRASS, 0.55) if marked else FAINT, 14)
        mark, words = tag.inset(3, 0).cut_right(22)
        ui.text(label, words, min(32, int(words.h / LINE)))
        if marked:
            ui.put(icon_art(icons.tick, 20, INK), mark.centre)
        full = (track.w - 44) * children / most
        grown = max(0.01, ease_out(self.at(0, self.moves_for)))
        bar = solid(full, box.h * 0.7, GRASS if marked else HIGHLIGHT)
        ui.put(bar, (track.x + full * grown / 2, box.centre[1]), squeeze=grown)
        ui.text(str(children), track.cut_left(full * grown + 5)[1], 24, INK, LEFT)
