"""The steps in which a child decides what an ace is worth."""

from functools import partial

from game.rummy21.cards import ACE_BONUS, worths
from game.rummy21.view import Sight
from scenes.engine.i18n import _
from scenes.engine.steps import Question
from scenes.rummy21.endings import onward
from scenes.rummy21.sums import HandStep
from scenes.rummy21.table import Table
from scenes.rummy21.words import hand_words
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, WHITE
from sprites.widgets.buttons import MAIN, PLAIN, button

# On the top row, and on the number pad.
_ONE_KEYS = ("1", "[1]")


class AceStep(HandStep):
    def __init__(self, table: Table, sight: Sight, ace: int) -> None:
        super().__init__(table, sight)
        self.ace = ace

    def marked(self) -> int:
        return self.ace


class AceQuestion(AceStep, Question[int]):
    name = "ace"
    # The button that Enter presses.
    _offered, _ones_typed = 1, 0

    def key(self, name: str) -> bool:
        """A child who has been typing sums types 11 too, and Enter must not then say 1."""
        if name in _ONE_KEYS:
            self._ones_typed += 1
            self._offered = 1 if self._ones_typed % 2 else 1 + ACE_BONUS
        return name in _ONE_KEYS

    def headline(self) -> str:
        return _("What is this ace worth now?")

    def narration(self) -> str:
        return f"{hand_words(self.hand)}. {self.headline()} {self._rule()}"

    def labels(self) -> list[str]:
        return ["?" if index == self.ace else each for index, each in enumerate(super().labels())]

    def _rule(self) -> str:
        return _("An ace is 11 if that keeps you at 21 or less. If not, it is 1.")

    def draw_panel(self, ui: Ui, room: Box) -> None:
        buttons, words = room.cut_bottom(min(110, room.h * 0.42), GAP)
        ui.text(self._rule(), words.inset(6, 0), 26, WHITE)
        for worth, box in zip((1, 1 + ACE_BONUS), buttons.columns(2, GAP), strict=True):
            choose = partial(self.answer, worth)
            offered = worth == self._offered
            control = Control(f"ace{worth}", box, str(worth), choose, default=offered)
            button(ui, control, MAIN if offered and self._ones_typed else PLAIN, size=52)


class AceExplained(AceStep, Question[None]):
    name = "ace-explained"
    cues = ((0, Cue.AGAIN),)

    def headline(self) -> str:
        return _("This ace is worth {worth}.").format(worth=worths(self.hand)[self.ace])

    def _reason(self) -> str:
        if worths(self.hand)[self.ace] > 1:
            return _("There is room for 11 without going over 21.")
        return _("As 11, it would take you over 21.")

    def narration(self) -> str:
        return f"{self.headline()} {self._reason()}"

    def draw_panel(self, ui: Ui, room: Box) -> None:
        place, words = room.cut_bottom(60, GAP)
        ui.text(self._reason(), words.inset(6, 0), 26, WHITE)
        onward(ui, place, _("Got it"), self)
