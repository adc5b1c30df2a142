"""What the teacher is asked in a trick: to reveal a result, to enter a card, or to play a move."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.starhunt.state import Game
from scenes.classroom.hunt.layout import ClassLayout
from scenes.classroom.hunt.tiles import SumTiles, Tile
from scenes.engine.i18n import _
from scenes.engine.notation import sum_text
from scenes.engine.steps import Question
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, round_button


class Aside(Enum):
    """An answer that is not one of the sums."""

    ONWARD = auto()
    PICTURES = auto()


class Asking(NamedTuple):
    name: str
    prompt: str
    # The label of the button that goes on, where no sum is to be picked.
    onward: str = ""


class PickTile(SumTiles, Question[int | Aside]):
    """Its answer is the place of the tile that was pressed, whether hidden or solved."""

    def __init__(self, table: Table, game: Game, tiles: Sequence[Tile], asking: Asking) -> None:
        super().__init__(table, game, tiles, asking.prompt)
        self.name, self._onward = asking.name, asking.onward
        self._hidden = [index for index, each in enumerate(tiles) if not each.is_solved]
        # The timer is for the work, which is over once a result is shown.
        self.thinking = not self.is_raised

    def narration(self) -> str:
        solved = dict.fromkeys(sum_text(*each.sum, True) for each in self.tiles if each.is_solved)
        return ". ".join([*solved, self.prompt])

    def control(self, index: int, box: Box) -> Control | None:
        each = self.tiles[index]
        if each.is_solved and (self._onward or self._hidden):
            return None
        name, keys = "pick" if each.is_solved else "reveal", (each.letter.lower(), str(index + 1))
        # Once all are shown none is ringed, or one press too many would play A.
        is_next = self._hidden[:1] == [index] or len(self.tiles) == 1
        press = partial(self.answer, index)
        return Control(
            f"{name}-{keys[0]}", box, self.label(index), press, default=is_next, keys=keys
        )

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        super().draw_action(ui, layout)
        self._draw_buttons(ui, self.layout(ui))

    def _draw_buttons(self, ui: Ui, layout: ClassLayout) -> None:
        if self._onward and not self._hidden:
            go_on = partial(self.answer, Aside.ONWARD)
            onward = Control("onward", layout.onward, self._onward, go_on, default=True)
            round_button(ui, onward, icons.play, MAIN)
        if self.is_raised:
            draw_pictures_button(ui, layout.picture, partial(self.answer, Aside.PICTURES))


def draw_pictures_button(ui: Ui, box: Box, show: Callable[[], None]) -> None:
    round_button(ui, Control("pictures", box, _("Show a picture"), show, keys=("p",)), icons.bulb)
