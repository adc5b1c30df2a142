"""Choosing a file: from the Downloads folder, from the browser's picker, or by dropping it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.letters import letters
from host.base import MAX_FILE_BYTES
from host.events import FileGiven
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import shortened, width
from sprites.engine.ui import Control, Ui
from sprites.engine.writing_systems import drawable
from sprites.theme import GAP, PANEL
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button, tile
from sprites.widgets.captions import caption
from sprites.widgets.icons import icon_art

_NAME_SIZE, _TAIL = 16, 9


def _both_ends(name: str, ems: float) -> str:
    """Shortens a file's name in the middle, as copies differ only near the end."""
    if width(name) <= ems:
        return name
    tail = "".join(letters(name)[-_TAIL:])
    return shortened(name, ems - width(tail)) + tail


class TakesFiles(Scene):
    """A screen that is given files: picked, or dropped on the window."""

    def take_file(self, data: bytes) -> None:
        raise NotImplementedError

    def pick_file(self, title: str, *suffixes: str) -> None:
        self.app.stack.push(PickFile(self.app, title, suffixes, self.take_file))

    def file_given(self, file: FileGiven) -> None:
        if file.data is None:
            words = _("That file can’t be read, or is bigger than {size} MB.")
            self.app.stack.push(Dialog(self.app, words.format(size=MAX_FILE_BYTES // 1_000_000)))
        else:
            self.take_file(file.data)


class PickFile(TakesFiles, Menu):
    """Picks a file, closes, then calls `take(data)`. `suffixes` only filter the list."""

    name = "pick-file"

    def __init__(
        self, app: App, title: str, suffixes: Sequence[str], take: Callable[[bytes], None]
    ) -> None:
        super().__init__(app)
        self._title, self._suffixes, self._take = title, suffixes, take
        self._pager = Pager()
        self._names: list[str] | None = None

    def entered(self) -> None:
        found = [self.app.host.nearby_files(suffix) for suffix in self._suffixes]
        names = [name for each in found for name in each or ()]
        self._names = None if None in found else names

    def take_file(self, data: bytes) -> None:
        self.app.stack.pop()
        self._take(data)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, self._title)
        if self._names:
            words, room = room.cut_top(44 if ui.portrait else 26, GAP)
            caption(ui, _("Pick a file from Downloads, or drop one on this window."), words)
            cells = self._pager.cells(ui, room, list(enumerate(self._names)), 400, 52)
            for (index, name), box in cells:
                self._draw_file(ui, box, index, name, default=box is cells[0][1])
            return
        card = room.at_most(440, 300)
        board(ui, card, 22)
        place, above = card.inset(14).cut_bottom(60, GAP)
        picture, words = above.cut_top(above.h * 0.4)
        ui.put(icon_art(file_icons.sheet, picture.h * 0.9, PANEL), picture.centre)
        if self._names is None:
            text = _("Look for a file whose name ends in {suffixes}.")
            control = Control("browse", place, _("Choose a file"), self.app.host.ask_for_file)
        else:
            text = _("Put a {suffixes} file in your Downloads folder, or drop it on this window.")
            control = Control("refresh", place, _("Look again"), self.entered)
        ui.text(text.format(suffixes=" / ".join(self._suffixes)), words, 20)
        icon = file_icons.bring_in if self._names is None else icons.again
        button(ui, control._replace(default=True), MAIN, icon)

    def _draw_file(self, ui: Ui, box: Box, index: int, name: str, default: bool) -> None:
        ask = partial(self.app.host.ask_for_file, name)
        face = tile(ui, Control(f"file{index}", box, name, ask, default=default))
        mark, words = face.inset(GAP, 2).cut_left(30, 6)
        ui.put(icon_art(file_icons.sheet, 28, PANEL), mark.centre)
        shown = _both_ends(drawable(name), words.w / _NAME_SIZE)
        ui.text(shown, words, _NAME_SIZE, align=LEFT)
