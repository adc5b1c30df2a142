"""A PDF that is laid out as the screens are: in boxes, from the top left. Lengths are points."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from io import BytesIO

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cli.paper.pen import PdfPen
from game.pushpop.cards import Op
from scenes.i18n import sign
from sprites.box import Box, Point
from sprites.canvas import CENTRE, LEFT, RIGHT
from sprites.cards import draw_badge
from sprites.faces import Head, Mood
from sprites.lettering import LINE
from sprites.pen import Pen, curve
from sprites.theme import INK, PANEL, PLAYER, QUIET, WHITE, WOOD

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
# Half an inch, which every printer can reach.
_MARGIN = 36
_FONT, _SMALLEST = "PushPopSans", 5


@cache
def _load_font() -> None:
    font = files("sprites").joinpath("fonts", "PushPopSans-Bold.ttf").read_bytes()
    registerFont(TTFont(_FONT, BytesIO(font), asciiReadable=False))


def width(text: str, size: float) -> float:
    return float(stringWidth(text, _FONT, size))


def wrapped(text: str, size: float, w: float) -> list[str]:
    return list(simpleSplit(text, _FONT, size, w))


class Sheet:
    """The same calls give the same bytes."""

    def __init__(self, title: str, paper: str, turned: bool = False) -> None:
        _load_font()
        w, self._h = PAPERS[paper][:: -1 if turned else 1]
        self.box = Box(0, 0, w, self._h).inset(_MARGIN)
        self._canvas = Canvas(None, (w, self._h), invariant=True, initialFontName=_FONT)
        self._canvas.setTitle(f"PushPop: {title}")
        self._canvas.setAuthor("PushPop")
        self._canvas.setSubject(title)

    def end_page(self) -> None:
        self._canvas.showPage()

    def pdf(self) -> bytes:
        return bytes(self._canvas.getpdfdata())

    def text(
        self, text: str, box: Box, size: float, colour: str = INK, align: float = CENTRE
    ) -> None:
        """In the middle of the box's height, wrapped and made smaller until it fits."""
        while True:
            lines = wrapped(text, size, box.w)
            fits = all(width(line, size) <= box.w + 0.01 for line in lines)
            if size <= _SMALLEST or (
                fits and (len(lines) < 2 or len(lines) * size * LINE <= box.h)
            ):
                break
            size -= 0.5
        self._canvas.setFont(_FONT, size)
        self._canvas.setFillColor(colour)
        for index, line in enumerate(lines):
            middle = box.centre[1] + (index - (len(lines) - 1) / 2) * size * LINE
            x = box.x + (box.w - width(line, size)) * align
            self._canvas.drawString(x, self._h - middle - size * 0.35, line)

    def plate(
        self, box: Box, fill: str | None, radius: float = 0, rim: str = "", thick: float = 1
    ) -> None:
        self._canvas.setFillColor(fill or WHITE)
        self._canvas.setStrokeColor(rim or WHITE)
        self._canvas.setLineWidth(thick)
        place = box.x, self._h - box.bottom, box.w, box.h
        if radius:
            self._canvas.roundRect(*place, radius, stroke=bool(rim), fill=bool(fill))
        else:
            self._canvas.rect(*place, stroke=bool(rim), fill=bool(fill))

    def rule(self, start: Point, end: Point, dashed: bool = False) -> None:
        self._canvas.setStrokeColor(QUIET)
        self._canvas.setLineWidth(0.6)
        self._canvas.setDash([4, 3] if dashed else [])
        self._canvas.line(start[0], self._h - start[1], end[0], self._h - end[1])
        self._canvas.setDash([])

    def stamp(self, name: str, centre: Point, size: float, draw: Callable[[Pen], None]) -> None:
        """A drawing in a square of 100. The file holds it once for each name."""
        canvas = self._canvas
        if not canvas.hasForm(name):
            canvas.beginForm(name, -20, -20, 120, 120)
            draw(PdfPen(canvas, 0, 100, 100))
            canvas.endForm()
        canvas.saveState()
        canvas.transform(
            size / 100, 0, 0, size / 100, centre[0] - size / 2, self._h - centre[1] - size / 2
        )
        canvas.doForm(name)
        canvas.restoreState()

    def badge(self, op: Op, centre: Point, size: float) -> None:
        self.stamp(op.name, centre, size, lambda pen: draw_badge(pen, op, sign(op), 50, 50, 49))

    def logo(self, box: Box, size: float) -> None:
        self.text("Push", box, size, PANEL, LEFT)
        self.text("Pop", box.cut_left(width("Push", size))[1], size, PLAYER, LEFT)

    def heading(self, title: str, detail: str, rider: Head) -> Box:
        """The top of a page. Returns the room below it."""
        bar, room = self.box.cut_top(52, 10)
        picture, bar = bar.cut_left(40, 4)
        self.stamp("rider", picture.centre, 54, lambda pen: _draw_rider(pen, rider))
        name, words = bar.cut_left(140)
        self.logo(name, 30)
        below, above = words.cut_bottom(22)
        self.text(title, above, 20, align=RIGHT)
        self.text(detail, below, 12, QUIET, RIGHT)
        return room


def _draw_rider(pen: Pen, head: Head) -> None:
    for side in (-1, 1):
        pen.line(WOOD, [(50 + side * 19, 48), (50 + side * 16, 86)], 1.5)
    pen.ellipse(PLAYER, 50, 29, 28, 29)
    pen.line(WHITE, curve((32, 27), (33, 14), (44, 10)), 4)
    head(pen.within(34, 56, 0.32), Mood.HAPPY)
    pen.rect(WOOD, 31, 85, 38, 15, 4)
