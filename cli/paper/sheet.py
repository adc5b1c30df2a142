"""A PDF that is laid out as the screens are: in boxes, from the top left. Lengths are points."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cli.paper.marks import draw_badge
from cli.paper.pen import PdfPen, ink
from cli.paper.picture import jpeg
from game.maths.cards import Op
from scenes.engine.i18n import sign
from sprites.characters.balloons import BASKET_BOTTOM, RIG_TOP, Rider, rig
from sprites.characters.faces import Head, Mood
from sprites.engine.box import Box, Point
from sprites.engine.canvas import CENTRE, LEFT, RIGHT
from sprites.engine.lettering import LINE
from sprites.engine.pen import Pen
from sprites.theme import INK, PANEL, PLAYER, QUIET

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
# Half an inch, which every printer can reach.
_MARGIN = 36
_FONT, _SMALLEST = "PushPopSans", 5
# About 400 to the inch.
_RIDER_PIXELS = 320


@cache
def _prepare() -> None:
    # Binary streams are smaller, and quicker to write.
    rl_config.useA85 = False
    font = files("sprites").joinpath("assets", "fonts", "PushPopSans-Bold.ttf").read_bytes()
    registerFont(TTFont(_FONT, BytesIO(font), asciiReadable=False))


@lru_cache(maxsize=4096)
def width(text: str, size: float) -> float:
    return float(stringWidth(text, _FONT, size))


def wrapped(text: str, size: float, w: float) -> list[str]:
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


class Sheet:
    """A PDF being drawn. The same calls give the same bytes."""

    def __init__(self, title: str, paper: str, turned: bool = False) -> None:
        _prepare()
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
        """Writes in the middle of the box's height, wrapped and made smaller until it fits."""
        while True:
            lines = wrapped(text, size, box.w)
            fits = all(width(line, size) <= box.w + 0.01 for line in lines)
            if size <= _SMALLEST or (
                fits and (len(lines) < 2 or len(lines) * size * LINE <= box.h)
            ):
                break
            size -= 0.5
        writer = self._canvas.beginText()
        writer.setFont(_FONT, size)
        writer.setFillColor(ink(colour))
        for index, line in enumerate(lines):
            middle = box.centre[1] + (index - (len(lines) - 1) / 2) * size * LINE
            x = box.x + (box.w - width(line, size)) * align
            writer.setTextOrigin(x, self._h - middle - size * 0.35)
            writer.textOut(line)
        self._canvas.drawText(writer)

    def plate(
        self, box: Box, fill: str | None, radius: float = 0, rim: str = "", thick: float = 1
    ) -> None:
        def draw() -> None:
            if fill:
                self._canvas.setFillColor(ink(fill))
            if rim:
                self._canvas.setStrokeColor(ink(rim))
                self._canvas.setLineWidth(thick)
            outline = {"stroke": bool(rim), "fill": bool(fill)}
            if radius:
                self._canvas.roundRect(0, 0, box.w, box.h, radius, **outline)
            else:
                self._canvas.rect(0, 0, box.w, box.h, **outline)

        name = f"{box.w:.1f}-{box.h:.1f}-{fill}-{radius}-{rim}-{thick}".replace("#", "")
        self._reuse(name, box, (box.w, box.h), draw)

    def rule(self, start: Point, end: Point, dashed: bool = False) -> None:
        ends = f"{start[0]:.2f} {self._h - start[1]:.2f} m {end[0]:.2f} {self._h - end[1]:.2f} l"
        self._canvas.setStrokeColor(ink(QUIET))
        self._canvas.addLiteral(f"q 0.6 w [{'4 3' if dashed else ''}] 0 d {ends} S Q")

    def stamp(self, name: str, centre: Point, size: float, draw: Callable[[Pen], None]) -> None:
        """A drawing in a square of 100. The file holds it once for each name."""
        place = Box.around(centre, size, size)
        self._reuse(name, place, (100, 100), lambda: draw(PdfPen(self._canvas, 0, 100, 100)))

    def _reuse(self, name: str, box: Box, size: Point, draw: Callable[[], None]) -> None:
        canvas, (w, h) = self._canvas, size
        if not canvas.hasForm(name):
            canvas.beginForm(name, -20, -20, w + 20, h + 20)
            draw()
            canvas.endForm()
        scale = box.w / w
        canvas.addLiteral(
            f"q {scale:.3f} 0 0 {scale:.3f} {box.x:.2f} {self._h - box.bottom:.2f} cm"
        )
        canvas.doForm(name)
        canvas.addLiteral("Q")

    def badge(self, op: Op, centre: Point, size: float) -> None:
        self.stamp(op.name, centre, size, lambda pen: draw_badge(pen, op, sign(op)))

    def logo(self, box: Box, size: float) -> None:
        self.text("Push", box, size, PANEL, LEFT)
        self.text("Pop", box.cut_left(width("Push", size))[1], size, PLAYER, LEFT)

    def heading(self, title: str, subtitle: str, rider: Head) -> Box:
        """The top of a page. Returns the room below it."""
        bar, room = self.box.cut_top(52, 10)
        picture, bar = bar.cut_left(40, 4)
        self._rider(rider, Box.around(picture.centre, 27, 54))
        name, words = bar.cut_left(140)
        self.logo(name, 30)
        below, above = words.cut_bottom(22)
        self.text(title, above, 20, align=RIGHT)
        self.text(subtitle, below, 12, QUIET, RIGHT)
        return room

    def _rider(self, head: Head, box: Box) -> None:
        def draw() -> None:
            high = BASKET_BOTTOM - RIG_TOP + 4
            view = Box(-high / 4, RIG_TOP - 2, high / 2, high)
            image = jpeg(rig(Rider("", head, PLAYER), Mood.HAPPY, 1), view, _RIDER_PIXELS)
            self._canvas.drawImage(ImageReader(image), 0, 0, box.w, box.h)

        self._reuse(head.folder, box, (box.w, box.h), draw)
