"""A solved puzzle: its coins, and the way on."""

from functools import partial

from game.progress.player import MAX_PUZZLE_COINS
from game.puzzles.reach import ReachAttempt
from game.puzzles.win import WinAttempt
from scenes.engine.i18n import _, ngettext
from scenes.engine.steps import Question
from scenes.pushpop.board import Board, BoardStep
from scenes.puzzles.steps import draw_trail
from scenes.puzzles.tasks import Task
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import confetti, halo, sparkles
from sprites.engine.shapes import disc
from sprites.engine.tween import overshoot, staggered
from sprites.engine.ui import Control, Ui
from sprites.props import coin
from sprites.theme import GAP, PAPER, PLAYER
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon


class Solved(BoardStep, Question[bool]):
    """True goes on to another puzzle."""

    name = "puzzle-solved"
    moves_for = 2.4
    is_raised = True

    def __init__(
        self, table: Table, board: Board, task: Task, attempt: ReachAttempt | WinAttempt
    ) -> None:
        super().__init__(table, board)
        self._task, self._attempt, self._coins = task, attempt, attempt.coins
        self.cues = [(0, Cue.WIN), *((0.4 + 0.3 * n, Cue.CHIME) for n in range(self._coins))]

    def _headline(self) -> str:
        words = ngettext("Solved! {count} coin.", "Solved! {count} coins.", self._coins)
        return words.format(count=self._coins)

    def _remark(self) -> str:
        """What there is still to win."""
        attempt = self._attempt
        if self._coins == MAX_PUZZLE_COINS:
            return ""
        if attempt.hints:
            return _("For more coins, try it without a hint.")
        if isinstance(attempt, ReachAttempt):
            return _("For more coins, use fewer cards.")
        return _("For more coins, find it at the first try.")

    def narration(self) -> str:
        return f"{self._headline()} {self._remark()}".strip()

    def mood(self, seat: int) -> Mood:
        return Mood.CALM if seat else Mood.HAPPY

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if isinstance(self._attempt, ReachAttempt):
            draw_trail(ui, layout, self._attempt)
        buttons, above = layout.inside.at_most(560, 290).cut_bottom(60, GAP)
        if remark := self._remark():
            line, above = above.cut_bottom(min(60, above.h * 0.36), 2)
            caption(ui, remark, line, 18)
        words, row = above.cut_bottom(min(68, above.h * 0.44), 2)
        self._draw_coins(ui, row)
        confetti(ui, ui.box, self.at(0, self.moves_for))
        ribbon(ui, self._headline(), words, PLAYER, self.at(0, 0.4))
        self._draw_buttons(ui, buttons)

    def _draw_coins(self, ui: Ui, row: Box) -> None:
        places = row.tiles(MAX_PUZZLE_COINS, 1, GAP, 96)
        won = places[0].joined(places[self._coins - 1])
        ui.put(halo(round(row.h * 1.2)), won.centre, self.at(0.2, 0.8))
        for index, place in enumerate(places):
            size, tilt = round(place.w), 12 * (index - 1)
            grown = staggered(self.at(0.3, 1.3), index, MAX_PUZZLE_COINS, 0.4)
            if index >= self._coins or grown < 1:
                ui.put(disc(size, PAPER), place.centre, 0.8)
                ui.put(coin(size), place.centre, 0.72, 0.25)
            if index < self._coins:
                ui.put(coin(size), place.centre, overshoot(grown), angle=tilt)
                sparkles(ui, place.centre, size, grown, 8)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        has_next = self._task.then is not None
        places = box.columns(2 if has_next else 1, GAP)
        out = self._task.way_out(partial(self.answer, False))
        leave = Control(out.id, places[0], out.label, out.action, default=not has_next)
        button(ui, leave, PLAIN if has_next else MAIN, out.icon, 20)
        if has_next:
            onward = Control(
                "next-puzzle", places[1], _("Next"), partial(self.answer, True), default=True
            )
            button(ui, onward, MAIN, icons.onward)
