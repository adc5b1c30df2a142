"""Paper that is laid out as the screens are: in boxes, from the top left. Lengths are points."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sprites.characters.balloons import BASKET_BOTTOM, RIG_TOP, Rider, rig
from sprites.characters.faces import Head, Mood
from sprites.engine.box import Box, Point
from sprites.engine.canvas import CENTRE, LEFT, RIGHT
from sprites.engine.group import Picture
from sprites.engine.lettering import LINE
from sprites.theme import INK, PANEL, PLAYER, QUIET

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
# Half an inch, which every printer can reach.
MARGIN = 36
# How far a line's baseline is below its middle, at size 1.
BASELINE = 0.35
_SMALLEST = 5


class Cutout(NamedTuple):
    """What `view` holds of a picture of SVG files. A PDF can show it only on white."""

    name: str
    picture: Picture
    view: Box


def wrap(text: str, size: float, w: float, width: Callable[[str, float], float]) -> list[str]:
    """Breaks text into lines. A no-break space holds, and comes out as a plain one."""
    lines = [text]
    if width(text, size) > w:
        lines = []
        for word in text.split(" "):
            if lines and width(f"{lines[-1]} {word}", size) <= w:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return [line.replace("\xa0", " ") for line in lines if line]


class BaseSheet(ABC):
    # The room inside the margins.
    box: Box

    @abstractmethod
    def end_page(self) -> None: ...

    @abstractmethod
    def width(self, text: str, size: float) -> float: ...

    @abstractmethod
    def plate(
        self, box: Box, fill: str | None, radius: float = 0, rim: str = "", thick: float = 1
    ) -> None: ...

    @abstractmethod
    def rule(self, start: Point, end: Point, dashed: bool = False) -> None: ...

    @abstractmethod
    def _paste(self, cutout: Cutout, box: Box) -> None:
        """The box has the view's shape. The file holds the picture once for each name."""

    @abstractmethod
    def _write(
        self, lines: Sequence[tuple[str, float]], box: Box, size: float, colour: str, align: float
    ) -> None:
        """Each line comes with the height of its middle."""

    def legible(self, name: str) -> str:
        """A pupil's name, as far as it can be printed."""
        return name

    def text(
        self, text: str, box: Box, size: float, colour: str = INK, align: float = CENTRE
    ) -> None:
        """Writes in the middle of the box's height, wrapped and made smaller until it fits."""
        while True:
            lines = wrap(text, size, box.w, self.width)
            fits = all(self.width(line, size) <= box.w + 0.01 for line in lines)
            if size <= _SMALLEST or (
                fits and (len(lines) < 2 or len(lines) * size * LINE <= box.h)
            ):
                break
            size -= 0.5
        placed = [
            (line, box.centre[1] + (index - (len(lines) - 1) / 2) * size * LINE)
            for index, line in enumerate(lines)
        ]
        self._write(placed, box, size, colour, align)

    def picture(self, cutout: Cutout, box: Box) -> None:
        """As big as the box allows."""
        times = min(box.w / cutout.view.w, box.h / cutout.view.h)
        self._paste(cutout, Box.around(box.centre, cutout.view.w * times, cutout.view.h * times))

    def logo(self, box: Box, size: float) -> None:
        self.text("Push", box, size, PANEL, LEFT)
        self.text("Pop", box.cut_left(self.width("Push", size))[1], size, PLAYER, LEFT)

    def heading(self, title: str, subtitle: str, rider: Head) -> Box:
        """The top of a page. Returns the room below it."""
        bar, room = self.box.cut_top(52, 10)
        picture, bar = bar.cut_left(40, 4)
        high = BASKET_BOTTOM - RIG_TOP + 4
        view = Box(-high / 4, RIG_TOP - 2, high / 2, high)
        aloft = Cutout(rider.folder, rig(Rider("", rider, PLAYER), Mood.HAPPY, 1), view)
        self._paste(aloft, Box.around(picture.centre, 27, 54))
        name, words = bar.cut_left(140)
        self.logo(name, 30)
        below, above = words.cut_bottom(22)
        self.text(title, above, 20, align=RIGHT)
        self.text(subtitle, below, 12, QUIET, RIGHT)
        return room
