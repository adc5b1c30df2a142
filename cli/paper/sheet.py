"""A sheet that is a PDF."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from unicodedata import normalize

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cli.paper.marks import draw_badge
from cli.paper.pen import PdfPen, ink
from cli.paper.picture import jpeg
from game.letters import letters
from game.maths.cards import Op
from scenes.engine.i18n import sign
from scenes.paper.sheet import BASELINE, MARGIN, PAPERS, BaseSheet, Cutout, wrap
from sprites.engine.box import Box, Point
from sprites.engine.lettering import can_draw
from sprites.engine.pen import Pen
from sprites.engine.writing_systems import STAND_IN
from sprites.theme import QUIET

_FONT = "PushPopSans"
# About 400 to the inch for a rider, and more for what is smaller.
_PICTURE_PIXELS = 320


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
    return wrap(text, size, w, width)


class Sheet(BaseSheet):
    """A PDF being drawn. The same calls give the same bytes."""

    def __init__(self, title: str, paper: str, turned: bool = False) -> None:
        _prepare()
        w, self._h = PAPERS[paper][:: -1 if turned else 1]
        self.box = Box(0, 0, w, self._h).inset(MARGIN)
        self._canvas = Canvas(None, (w, self._h), invariant=True, initialFontName=_FONT)
        self._canvas.setTitle(f"PushPop: {title}")
        self._canvas.setAuthor("PushPop")
        self._canvas.setSubject(title)
        self._pasted: dict[str, Point] = {}

    def end_page(self) -> None:
        self._canvas.showPage()

    def pdf(self) -> bytes:
        return bytes(self._canvas.getpdfdata())

    def width(self, text: str, size: float) -> float:
        return width(text, size)

    def legible(self, name: str) -> str:
        whole = letters(normalize("NFC", name))
        return "".join(letter if can_draw(letter) else STAND_IN for letter in whole)

    def _write(
        self, lines: Sequence[tuple[str, float]], box: Box, size: float, colour: str, align: float
    ) -> None:
        writer = self._canvas.beginText()
        writer.setFont(_FONT, size)
        writer.setFillColor(ink(colour))
        for line, middle in lines:
            x = box.x + (box.w - width(line, size)) * align
            writer.setTextOrigin(x, self._h - middle - size * BASELINE)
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

    def _paste(self, cutout: Cutout, box: Box) -> None:
        # A PDF's form has one size, and is scaled from there.
        w, h = self._pasted.setdefault(cutout.name, (box.w, box.h))

        def draw() -> None:
            image = jpeg(cutout.picture, cutout.view, _PICTURE_PIXELS)
            self._canvas.drawImage(ImageReader(image), 0, 0, w, h)

        self._reuse(cutout.name, box, (w, h), draw)
