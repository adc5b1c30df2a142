"""What a puzzle asks at the table."""

from collections.abc import Callable
from functools import partial

from game.core.rulebook import Decision
from game.pushpop.state import Move
from game.puzzles.reach import Hint, ReachAttempt
from game.puzzles.rulebook import AskHint, Play, Undo
from game.puzzles.win import WinAttempt
from scenes.engine.i18n import _, number
from scenes.engine.notation import card_art, card_terms, card_text, result_terms, sum_terms
from scenes.engine.steps import Question
from scenes.pushpop.board import Board, BoardStep
from scenes.pushpop.target_layout import TargetLayout
from scenes.table.stage.choosing import PickMove
from scenes.table.stage.hint_button import hint_button
from scenes.table.stage.layout import BAR, Layout
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.effects import pointer
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import INK, PAPER, TARGET
from sprites.widgets import class_icons
from sprites.widgets.buttons import round_button
from sprites.widgets.captions import caption


def draw_trail(ui: Ui, layout: Layout, attempt: ReachAttempt) -> None:
    """The sums so far, in the sky that the balloon and the target leave free."""
    left = layout.lanes[0] + layout.radius + 6
    room = Box(left, BAR, layout.sky.right - 128 - left, layout.sky.bottom - BAR - 2)
    if isinstance(layout, TargetLayout) and layout.has_panel_aside:
        room = room._replace(x=layout.panel.x, w=layout.panel.w)
    count = len(attempt.puzzle.cards)
    across = 2 if room.h / count < 28 and room.w > 310 else 1
    rows = room.at_most(260 * across, 230).grid(count, across, 3)
    for (score, card), row in zip(attempt.steps, rows, strict=False):
        plate(ui, row, PAPER, 12)
        if row.w > 150:
            equation(ui, sum_terms(score, card, True), row.inset(6, 1), 26)
        elif row.h > 44:
            above, below = row.inset(4, 2).rows(2)
            equation(ui, sum_terms(score, card, False), above, 22)
            equation(ui, result_terms(score, card), below, 22)
        else:
            equation(ui, card_terms(card), row.inset(6, 1), 26)


class PickStep(BoardStep, Question[Decision]):
    """The next card on the way to the target."""

    name = "puzzle-card"

    def __init__(
        self, table: Table, board: Board, attempt: ReachAttempt, hint: Hint | None
    ) -> None:
        super().__init__(table, board)
        self.attempt = attempt
        # A guided puzzle's hints cost nothing.
        self._hint = attempt.hint()[1] if table.guided else hint

    def narration(self) -> str:
        if self._hint and not self._hint.undo and not self.table.guided:
            return _("Try {card} next.").format(card=card_text(self._hint.card))
        if (self._hint and self._hint.undo) or not self.attempt.playable:
            return _("This way won’t get there. Undo a step!")
        words = _("Get from {start} to exactly {target}")
        return words.format(start=number(self.attempt.score), target=number(self.board.goal))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        attempt, hint = self.attempt, self._hint
        draw_trail(ui, layout, attempt)
        caption(ui, self.narration(), layout.between_corners().header, 19)
        cards, playable = attempt.puzzle.cards, attempt.playable
        for card, box in zip(cards, layout.hand(len(cards), len(cards)), strict=True):
            if card not in attempt.cards_left:
                plate(ui, box, INK + "50", box.w * 0.14)
                continue
            label = _("Use {card}").format(card=card_text(card))
            pick = partial(self.answer, Play(attempt.move(card)))
            ui.add(
                Control(
                    f"use{card}", box, label, pick, card in playable, default=card in playable[:1]
                )
            )
            advised = hint == Hint(0, card)
            ui.put(card_art(card, box.w, advised), box.centre, alpha=1 if card in playable else 0.4)
        place, undo = layout.header.cut_left(TARGET)[0], partial(self.answer, Undo())
        control = Control(
            "undo",
            place,
            _("Undo"),
            undo,
            bool(attempt.steps),
            default=not playable,
            keys=("u", "backspace"),
        )
        round_button(ui, control, class_icons.undo)
        if hint is None:
            hint_button(ui, layout, partial(self.answer, AskHint()))
        elif target := ui.control("undo" if hint.undo else f"use{hint.card}"):
            pointer(ui, target.box)


class PickWin(PickMove[Move]):
    name = "puzzle-move"
    # Results on the buttons would give the puzzle away, even in "Show me".
    solved = False

    def __init__(
        self,
        table: Table,
        board: Board,
        attempt: WinAttempt,
        hint: Hint | None,
        take_hint: Callable[[], Hint | None],
    ) -> None:
        super().__init__(table, board)
        self.attempt, self._take_hint = attempt, take_hint
        self.moves, self.spent = attempt.puzzle.moves, attempt.tried
        self._advised = hint.card if hint else None

    def narration(self) -> str:
        return _("Not a win. Try another!") if self.attempt.tried else _("Win in one move!")

    def headline(self, ui: Ui, layout: Layout, text: str, lift: float = 0) -> None:
        caption(ui, self.narration(), layout.between_corners().header, 19)

    def _hint(self) -> None:
        if hint := self._take_hint():
            self._advised = hint.card
            self.app.say(_("Try {card} next.").format(card=card_text(hint.card)))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        super().draw_action(ui, layout)
        if self._advised is None:
            hint_button(ui, layout, self._hint)
        elif self._card != self._advised and (advised := ui.control(f"use{self._advised}")):
            pointer(ui, advised.box)
