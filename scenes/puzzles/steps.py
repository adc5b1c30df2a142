"""What a puzzle asks at the table."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.pushpop.cards import Card
from game.puzzles.reach import Hint, ReachAttempt
from game.puzzles.win import WinAttempt
from scenes.i18n import _, ngettext, number
from scenes.notation import card_art, card_terms, card_text, sum_terms
from scenes.steps import Question
from scenes.table.choosing import PickMove
from scenes.table.stage import Stage
from scenes.table.table import Board, Table, TableStep
from sounds.cues import Cue
from sprites import icons
from sprites.box import Box
from sprites.cards import SHAPE
from sprites.effects import confetti, pointer
from sprites.equation import equation
from sprites.faces import Mood
from sprites.shapes import plate, star
from sprites.theme import GAP, HIGHLIGHT, PANEL_LIGHT, PAPER, WHITE
from sprites.tween import overshoot, staggered
from sprites.ui import Control, Ui
from sprites.widgets import DARK, MAIN, button

_SIDE = 60


class Tool(Enum):
    UNDO = auto()
    HINT = auto()


def _hint_button(ui: Ui, stage: Stage, action: Callable[[], None]) -> None:
    place = stage.header.cut_right(_SIDE)[0]
    button(ui, Control("hint", place, _("Hint"), action, keys=("h",)), DARK, icons.bulb)


class PickStep(TableStep, Question[Card | Tool]):
    """The next card on the way to the target."""

    name = "puzzle-card"

    def __init__(
        self, table: Table, board: Board, attempt: ReachAttempt, hint: Hint | None
    ) -> None:
        super().__init__(table, board)
        self.attempt, self._hint = attempt, hint

    def narration(self) -> str:
        if self._hint and not self._hint.undo:
            return _("Try {card} next.").format(card=card_text(self._hint.card))
        if self._hint or not self.attempt.playable:
            return _("This way won’t get there. Undo a step!")
        words = _("Get from {start} to exactly {target}")
        return words.format(start=number(self.attempt.score), target=number(self.board.goal))

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        attempt, hint = self.attempt, self._hint
        self._draw_trail(ui, stage)
        ui.text(self.narration(), stage.header.inset(_SIDE + 4, 0), 26 if stage.wide else 22, WHITE)
        cards, playable = attempt.puzzle.cards, attempt.playable
        for card, box in zip(cards, stage.hand(len(cards), len(cards)), strict=True):
            if card not in attempt.cards_left:
                plate(ui, box, PANEL_LIGHT, box.w * 0.14)
                continue
            label, pick = _("Use {card}").format(card=card_text(card)), partial(self.answer, card)
            ui.add(
                Control(
                    f"use{card}", box, label, pick, card in playable, default=card in playable[:1]
                )
            )
            advised = hint == Hint(0, card)
            ui.put(card_art(card, box.w, advised), box.centre, alpha=1 if card in playable else 0.4)
        place, undo = stage.header.cut_left(_SIDE)[0], partial(self.answer, Tool.UNDO)
        control = Control(
            "undo",
            place,
            _("Undo"),
            undo,
            bool(attempt.steps),
            default=not playable,
            keys=("u", "backspace"),
        )
        button(ui, control, DARK, icons.back)
        if hint is None:
            _hint_button(ui, stage, partial(self.answer, Tool.HINT))
        elif target := ui.control("undo" if hint.undo else f"use{hint.card}"):
            pointer(ui, target.box)

    def _draw_trail(self, ui: Ui, stage: Stage) -> None:
        """The sums so far, between the balloon and the target."""
        left = stage.lanes[0] + stage.radius + 6
        room = Box(left, stage.middle.y - 30, stage.sky.right - 112 - left, stage.middle.h + 24)
        rows = room.at_most(260, 230).rows(len(self.attempt.puzzle.cards), 3)
        for (score, card), row in zip(self.attempt.steps, rows, strict=False):
            plate(ui, row, PAPER, 12)
            terms = sum_terms(score, card, True)
            equation(ui, terms if row.w > 150 else card_terms(card), row.inset(6, 1), 26)


class PickWin(PickMove):
    name = "puzzle-move"

    def __init__(self, table: Table, board: Board, attempt: WinAttempt, solved: bool) -> None:
        super().__init__(table, board)
        self.attempt, self.solved = attempt, solved
        self.moves, self.spent = attempt.puzzle.moves, attempt.tried
        self._advised: Card | None = None

    def narration(self) -> str:
        return _("Not a win. Try another!") if self.attempt.tried else _("Win in one move!")

    def headline(self, ui: Ui, stage: Stage, text: str) -> None:
        ui.text(self.narration(), stage.header.inset(_SIDE + 4, 0), 24, WHITE)

    def _hint(self) -> None:
        self.attempt, self._advised = self.attempt.hint()
        self.app.say(_("Try {card} next.").format(card=card_text(self._advised)))

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        cards = sorted(self.attempt.puzzle.cards, reverse=True)
        for card, box in zip(cards, stage.middle.tiles(len(cards), SHAPE, GAP, 110), strict=True):
            advised = card == self._advised
            ui.put(
                card_art(card, box.w, advised),
                box.centre,
                alpha=1 if advised or not self._advised else 0.3,
            )
        super().draw_action(ui, stage)
        if self._advised is None:
            _hint_button(ui, stage, self._hint)


class Solved(TableStep, Question[bool]):
    """True goes on to another puzzle."""

    name = "puzzle-solved"
    moves_for = 2.4

    def __init__(self, table: Table, board: Board, stars: int, has_next: bool) -> None:
        super().__init__(table, board)
        self._stars, self._has_next = stars, has_next
        self.cues = [(0, Cue.WIN), *((0.4 + 0.3 * index, Cue.STAR) for index in range(stars))]

    def narration(self) -> str:
        return ngettext("Solved! {count} star.", "Solved! {count} stars.", self._stars).format(
            count=self._stars
        )

    def mood(self, seat: int) -> Mood:
        return Mood.CALM if seat else Mood.HAPPY

    def draw_action(self, ui: Ui, stage: Stage) -> None:
        buttons, above = stage.inside.at_most(560, 290).cut_bottom(60, GAP)
        words, row = above.columns(2) if stage.wide else above.cut_top(above.h * 0.42)
        ui.text(self.narration(), words, 32, HIGHLIGHT)
        for index, place in enumerate(row.tiles(3, 1, GAP, 84)):
            ui.put(star(round(place.w), PANEL_LIGHT), place.centre)
            grown = staggered(self.at(0.3, 1.3), index, 3, 0.4)
            if index < self._stars:
                ui.put(star(round(place.w)), place.centre, overshoot(grown) if grown < 1 else 1)
        confetti(ui, stage.sky, self.at(0, self.moves_for))
        places = buttons.columns(1 + self._has_next, GAP)
        leave = Control(
            "all-puzzles",
            places[0],
            _("Puzzles"),
            partial(self.answer, False),
            default=not self._has_next,
        )
        button(ui, leave, icon=icons.jigsaw, size=20)
        if self._has_next:
            onward = Control(
                "next-puzzle", places[1], _("Next"), partial(self.answer, True), default=True
            )
            button(ui, onward, MAIN, icons.onward)
