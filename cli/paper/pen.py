"""The game's pen, drawing into a PDF, so that paper has the very same badges."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab.lib.colors import HexColor

from sprites.engine.box import Point
from sprites.engine.pen import Pen


@cache
def ink(colour: str) -> Any:
    """A colour for reportlab, which would otherwise parse its text at each use."""
    return HexColor(colour)


class PdfPen(Pen):
    """A square of 100 units. `x` and `y` are its top left, in the PDF's own upward coordinates."""

    def __init__(self, canvas: Any, x: float, y: float, size: float) -> None:
        self._canvas, self._x, self._y, self._unit = canvas, x, y, size / 100

    def _at(self, x: float, y: float) -> Point:
        return round(self._x + x * self._unit, 2), round(self._y - y * self._unit, 2)

    def circle(self, colour: str, x: float, y: float, radius: float) -> None:
        self.ellipse(colour, x, y, radius, radius)

    def ellipse(self, colour: str, x: float, y: float, rx: float, ry: float) -> None:
        self._canvas.setFillColor(ink(colour))
        self._canvas.ellipse(*self._at(x - rx, y - ry), *self._at(x + rx, y + ry), stroke=0, fill=1)

    def rect(self, colour: str, x: float, y: float, w: float, h: float, radius: float = 0) -> None:
        self._canvas.setFillColor(ink(colour))
        sizes = (length * self._unit for length in (w, h, min(radius, w / 2, h / 2)))
        self._canvas.roundRect(*self._at(x, y + h), *sizes, stroke=0, fill=1)

    def polygon(self, colour: str, points: Sequence[Point], rounding: float = 0) -> None:
        self._trace(colour, [*points, points[0]], rounding * 2, fill=True)

    def line(self, colour: str, points: Sequence[Point], thickness: float) -> None:
        self._trace(colour, points, thickness, fill=False)

    def _trace(self, colour: str, points: Sequence[Point], thickness: float, fill: bool) -> None:
        canvas, path = self._canvas, self._canvas.beginPath()
        path.moveTo(*self._at(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._at(*point))
        canvas.setFillColor(ink(colour))
        canvas.setStrokeColor(ink(colour))
        canvas.setLineWidth(thickness * self._unit)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        canvas.drawPath(path, stroke=thickness > 0, fill=fill)
