"""Shows a long list a page at a time. Nothing in the game scrolls."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from scenes.engine.i18n import _
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, Style, pill, round_button

T = TypeVar("T")
_BAR = 52


class Pager:
    def __init__(self) -> None:
        # An index into the items, so that resizing keeps the place.
        self.first = 0

    def _show(self, first: int) -> None:
        self.first = first

    def cells(
        self, ui: Ui, box: Box, items: Sequence[T], w: float, h: float
    ) -> list[tuple[T, Box]]:
        """This page's items, in cells at least this wide and this high."""
        across = max(1, int((box.w + GAP) / (w + GAP)))

        def rows_in(room: Box) -> int:
            return max(1, int((room.h + GAP) / (h + GAP)))

        bar = None
        if len(items) > across * rows_in(box):
            bar, box = box.cut_bottom(_BAR, GAP)
        rows = rows_in(box)
        size = across * rows
        page = min(self.first, max(0, len(items) - 1)) // size
        if bar:
            self.turn_buttons(ui, bar, page, ceil(len(items) / size), size)
        grid = box.cut_top(min(box.h, rows * (h * 1.2 + GAP) - GAP))[0].grid(size, across, GAP)
        return list(zip(items[page * size : (page + 1) * size], grid, strict=False))

    def turn_buttons(self, ui: Ui, bar: Box, page: int, pages: int, size: int = 1) -> None:
        side = min(bar.h, _BAR)
        before, rest = bar.at_most(240, side).cut_left(side, GAP)
        after, middle = rest.cut_right(side, GAP)
        for name, place, label, icon, to in (
            ("previous", before, _("Previous"), icons.back, page - 1),
            ("next", after, _("Next"), icons.onward, page + 1),
        ):
            turn = partial(self._show, to * size)
            key = "page up" if to < page else "page down"
            default = name == "next" and size == 1
            control = Control(
                name,
                place,
                label,
                turn,
                0 <= to < pages,
                default=default,
                keys=(key,),
                repeats=True,
            )
            round_button(ui, control, icon, MAIN if default else PLAIN)
        pill(ui, f"{page + 1} / {pages}", middle.at_most(h=32), Style(INK, WHITE), 19)
