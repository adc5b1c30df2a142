"""The Race's choice of a move, and the question after one that does harm."""

from collections.abc import Sequence
from functools import partial

from ai.pushpop.tactics import priority_move
from game.pushpop.state import Game, Move
from game.pushpop.view import view_of
from scenes.engine.i18n import _
from scenes.engine.steps import Question
from scenes.pushpop.board import Board
from scenes.pushpop.move_words import draw_move
from scenes.table.stage.choosing import MoveStep, WinnersChoice
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.props import cactus, goal_star
from sprites.theme import GAP, HIGHLIGHT, PAPER
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.icons import Icon, icon_art


class ChooseMove(WinnersChoice[Move]):
    game: Game

    def __init__(self, table: Table, game: Game, solved: bool) -> None:
        super().__init__(table, Board.of(game), solved)
        self.moves = game.moves

    @property
    def advised(self) -> Move | None:
        return priority_move(view_of(self.game, self.mover)) if self.table.guided else None

    def ring_on(self, shown: Sequence[Move]) -> Move | None:
        """Where the hand points. Else the first that does no harm, which need not be the best."""
        if self.advised in shown:
            return self.advised
        return next((move for move in shown if self.game.favours(self.mover, move) >= 0), shown[0])

    def narration(self) -> str:
        if self.table.guided:
            return _("Push yours up, or pull theirs down!")
        return super().narration()


class AreYouSure(MoveStep, Question[bool]):
    name = "sure"
    is_raised = True
    game: Game

    def __init__(self, table: Table, game: Game, move: Move) -> None:
        super().__init__(table, Board.of(game), False)
        self._move = move

    def narration(self) -> str:
        target = self._move.target
        name = self.table.riders[target].name
        if target == self.mover and self._move.pops:
            why = _("That pops your own balloon!")
        elif self._move.result >= self.game.rules.goal:
            why = _("That makes {name} win!").format(name=name)
        elif target == self.mover:
            why = _("That pulls your own balloon down.")
        elif self.game.teams[target] == self.game.teams[self.mover]:
            why = _("That pulls your teammate down.")
        else:
            why = _("That pushes {name} up.").format(name=name)
        return f"{why} {_('Are you sure?')}"

    def mood(self, seat: int) -> Mood:
        return Mood.WORRIED if seat == self.mover else Mood.SURPRISED

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        move = self._move
        buttons, above = layout.inside.at_most(480, 300).cut_bottom(58, GAP)
        plate(ui, above, PAPER, 22, HIGHLIGHT, 4)
        words, shown = above.inset(8, 4).rows(2, 4)
        ui.text(self.narration(), words, 23)
        paper, score = shown.at_most(330), self.game.scores[move.target]
        harm, sum_ = paper.cut_right(min(96, paper.w * 0.3))
        draw_move(ui, self.table, score, move, sum_, False)
        rising = move.result > score
        arrow = icons.upward if rising else icons.downward
        self._draw_harm(ui, harm.inset(6), rising, arrow)
        again, sure = buttons.columns(2, GAP)
        no = Control(
            "choose-again", again, _("Choose again"), partial(self.answer, False), default=True
        )
        button(ui, no, MAIN, icons.back, 20)
        # Not a tick, which would mark the harmful choice as the right one.
        yes = Control("sure", sure, _("Yes, do it"), partial(self.answer, True))
        button(ui, yes, PLAIN, arrow, 20)

    def _draw_harm(self, ui: Ui, box: Box, rising: bool, arrow: Icon) -> None:
        """For a child who can't read: who goes up to the star, or down to the cactus."""
        rider = self.table.riders[self._move.target]
        way, trip = box.at_most(box.w, 110).cut_left(box.w * 0.4)
        above, below = trip.rows(2)
        size = round(min(above.w, above.h))
        face = portrait(rider.head, size, Mood.HAPPY if rising else Mood.WORRIED)
        ui.put(goal_star(size) if rising else face, above.centre)
        ui.put(face if rising else cactus(size), below.centre)
        ui.put(icon_art(arrow, way.w, rider.colour), way.centre)
