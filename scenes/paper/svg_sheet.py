"""A sheet that is a web page, for a browser to print."""

import re
from collections.abc import Sequence

from scenes.paper.markup import Html, document, tag
from scenes.paper.shapes import shapes
from scenes.paper.sheet import BASELINE, MARGIN, PAPERS, BaseSheet, Cutout
from sprites.engine.box import Box, Point
from sprites.engine.canvas import CENTRE, LEFT, RIGHT
from sprites.engine.lettering import width
from sprites.engine.writing_systems import for_a_browser
from sprites.theme import QUIET

# The browser asks which paper it is only afterwards, so a page fits on any.
_W, _H = (min(sides) - 2 * MARGIN for sides in zip(*PAPERS.values(), strict=True))
# For outlines along the edge.
_BLEED = 2
_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}
_ID = re.compile(r'(id="|url\(#)')
_STYLE = f"""
.paper .page {{ display: block; width: 100%; max-width: {_W + 2 * _BLEED:.0f}pt; margin: auto;
  break-inside: avoid; font-weight: bold; font-kerning: none; font-variant-ligatures: none }}
"""


class SvgSheet(BaseSheet):
    def __init__(self) -> None:
        self.box = Box(0, 0, _W, _H)
        self._pages: list[Html] = []
        self._drawn: list[Html] = []
        self._pasted: set[str] = set()

    def html(self, title: str, language: str) -> str:
        return document(title, language, *self._pages, style=_STYLE)

    def end_page(self) -> None:
        view = " ".join(map(_short, self.box.inset(-_BLEED)))
        self._pages.append(tag("svg", *self._drawn, viewBox=view, class_="page"))
        self._drawn = []

    def width(self, text: str, size: float) -> float:
        return width(text) * size

    def plate(
        self, box: Box, fill: str | None, radius: float = 0, rim: str = "", thick: float = 1
    ) -> None:
        place = dict(zip(("x", "y", "width", "height"), map(_short, box), strict=True))
        paint = {"fill": fill or "none", "stroke": rim or "none", "stroke_width": thick}
        self._drawn.append(tag("rect", rx=_short(radius), **place, **paint))

    def rule(self, start: Point, end: Point, dashed: bool = False) -> None:
        path, dashes = "M" + " ".join(map(_short, (*start, *end))), "4 3" if dashed else "none"
        self._drawn.append(
            tag("path", d=path, stroke=QUIET, stroke_width=0.6, stroke_dasharray=dashes)
        )

    def _paste(self, cutout: Cutout, box: Box) -> None:
        name, view = f"paper-{cutout.name}", cutout.view
        if name not in self._pasted:
            self._pasted.add(name)
            # Two pictures may colour one file's gradients differently.
            art = Html(_ID.sub(rf"\1{name}-", shapes(cutout.picture)))
            self._drawn.append(tag("defs", tag("g", art, id=name)))
        place = f"translate({box.x:.2f} {box.y:.2f}) scale({box.w / view.w:.4f})"
        self._drawn.append(tag("use", href=f"#{name}", x=-view.x, y=-view.y, transform=place))

    def _write(
        self, lines: Sequence[tuple[str, float]], box: Box, size: float, colour: str, align: float
    ) -> None:
        x, anchor = _short(box.x + box.w * align), _ANCHORS[align]
        look = {"font_size": _short(size), "fill": colour, "text_anchor": anchor}
        self._drawn += (
            tag("text", for_a_browser(line), x=x, y=_short(middle + size * BASELINE), **look)
            for line, middle in lines
        )


def _short(length: float) -> str:
    return f"{length:.5g}"
