"""A few words and buttons over the screen."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from sprites.engine.box import Box
from sprites.engine.extent import reach
from sprites.engine.group import Picture
from sprites.engine.lettering import LINE, fit
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, WHITE
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.icons import Icon
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import draw_board

_ROW, _PADDING = 58, 14
# Just over 3% of a 4:3 projector's height.
_TEXT = 23
# How much of their height the words may give up to a picture.
_SQUEEZE = 20


class Choice(NamedTuple):
    id: str
    label: str
    action: Callable[[], object] = lambda: None
    icon: Icon | None = None
    keys: tuple[str, ...] = ()


def sheet(ui: Ui, w: float, h: float) -> Box:
    """The ground of an overlay. Returns its inside."""
    box = ui.box.inset(GAP).at_most(w, h)
    stamp(ui, box, draw_board)
    return box.inset(_PADDING)


class Dialog(Scene):
    """A question over the screen. Each choice closes it, and the first is the safe default."""

    name = "dialog"
    overlay = True

    def __init__(
        self, app: App, text: str, choices: Sequence[Choice] = (), picture: Picture | None = None
    ) -> None:
        super().__init__(app)
        self._text, self._picture = text, picture
        self._choices = choices or [Choice("ok", _("OK"))]
        app.say(text)

    def _choose(self, choice: Choice) -> None:
        self.app.stack.pop()
        choice.action()

    def draw(self, ui: Ui) -> None:
        count = len(self._choices)
        across = 1 if ui.portrait else min(2, count)
        w = min(ui.box.w - 2 * GAP, 380 if ui.portrait else 520)
        buttons_h = ceil(count / across) * (_ROW + GAP) - GAP
        text_h = len(fit(self._text, w - 2 * _PADDING, ui.box.h, _TEXT).lines) * _TEXT * LINE + 20
        picture_h = round(2 * reach(self._picture)) + GAP if self._picture else 0
        h = text_h + buttons_h + GAP + 2 * _PADDING
        # On a low screen, the words come first.
        if h + picture_h > ui.box.h + _SQUEEZE:
            picture_h = 0
        inside = sheet(ui, w, h + picture_h)
        buttons, above = inside.cut_bottom(buttons_h, GAP)
        picture, words = above.cut_top(picture_h)
        if self._picture and picture_h:
            ui.put(self._picture, picture.centre)
        ui.text(self._text, words, _TEXT, WHITE)
        for index, place in enumerate(buttons.grid(count, across, GAP)):
            choice = self._choices[index]
            choose = partial(self._choose, choice)
            press = Control(choice.id, place, choice.label, choose, default=not index)
            button(ui, press, PLAIN if index else MAIN, choice.icon, _TEXT)
