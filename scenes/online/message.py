"""A page with a balloon and one sentence: something to wait for, or something that went wrong."""

from collections.abc import Sequence
from math import sin

from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.scene import Scene
from scenes.table.characters import own_rider
from sprites.characters.faces import Mood
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.fleet import aloft

_ROW = 58


class Message(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting, self._words, self._age = False, "", 0.0
        self._choices: Sequence[Choice] = ()
        self._mood = Mood.THINKING

    def wait(self, words: str) -> None:
        self.ask(words, [Choice("cancel", _("Cancel"), self.back)])
        self.waiting = True

    def complain(self, words: str, choices: Sequence[Choice]) -> None:
        self.ask(words, choices, Mood.WORRIED)

    def ask(self, words: str, choices: Sequence[Choice], mood: Mood = Mood.THINKING) -> None:
        self._words, self._choices, self._mood, self.waiting = words, choices, mood, False
        self.app.say(words)

    @property
    def busy(self) -> bool:
        return self.waiting

    @property
    def clicker_skips(self) -> tuple[str, ...]:
        """The ring skips Cancel, or a teacher who clicks on through a wait would press it."""
        return ("cancel",) if self.waiting else ()

    def update(self, seconds: float) -> None:
        if self.app.stack.animated:
            self._age += seconds

    def draw(self, ui: Ui) -> None:
        room, count = page(self, ui, _("Playing together")).at_most(720, 560), len(self._choices)
        down = count if ui.portrait else 1
        buttons, room = room.cut_bottom(down * (_ROW + GAP) - GAP, GAP)
        words, picture = room.cut_bottom(130, GAP) if ui.portrait else room.cut_right(room.w * 0.7)
        drift = 5 * sin(self._age * 3) if self.waiting else 0
        aloft(ui, own_rider(self.app.player), picture.inset(4).moved(0, drift), self._mood)
        words = words.at_most(h=170)
        board(ui, words)
        ui.text(self._words, words.inset(12, 6), 24)
        places = buttons.at_most(max(380, count * 240)).grid(count, count // down, GAP)
        for index, (choice, place) in enumerate(zip(self._choices, places, strict=True)):
            control = Control(choice.id, place, choice.label, choice.action, default=not index)
            button(ui, control, PLAIN if index or self.waiting else MAIN, choice.icon)
