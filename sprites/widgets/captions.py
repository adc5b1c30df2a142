"""Words that stand over the scenery, each on a plate no bigger than they need."""

from functools import lru_cache

from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import LINE, fit, width
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.tween import clamp
from sprites.theme import INK, PAPER, WHITE
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import shadow

_MOST_LINES = 3
_RIM, _CORNER = 2, 15
# From a bubble's corner to the middle of its tail.
_TAIL_MARGIN = 24


@lru_cache(maxsize=64)
def _measure(
    text: str, w: float, h: float, size: float, most: int = _MOST_LINES
) -> tuple[float, float, float]:
    """The width and height of the plate, and the size of its words."""
    room = min(h - 4, most * size * LINE)
    lines, size, clipped = fit(text, w - min(size, 16), room, size)
    across = w if clipped else max(map(width, lines)) * size + size * 1.6
    return min(w, round(across)), min(h, round(size * (len(lines) * LINE + 0.6))), size


def caption(canvas: Canvas, text: str, box: Box, size: float = 17) -> Box:
    """White words on a dark pill, in the middle of the box. Returns the pill's place."""
    w, h, size = _measure(text, box.w, box.h, size)
    shown = box.at_most(w, h)
    if text:
        stamp(canvas, shown, _draw_caption, text, size)
    return shown


def _draw_caption(canvas: Canvas, box: Box, text: str, size: float) -> None:
    plate(canvas, box, INK, size * 0.95)
    canvas.text(text, box.inset(min(size, 16) / 2 - 0.1, 1), size, WHITE)


def speech_bubble(
    canvas: Canvas, text: str, box: Box, towards: Point, size: float = 16, lines: int = _MOST_LINES
) -> Box:
    """A cream bubble, as near to the speaker at `towards` as the box allows. Returns its place."""
    w, h, size = _measure(text, box.w, box.h, size, lines)
    x, y = clamp(towards[0] - w / 2, box.x, box.right - w), towards[1] - h / 2
    shown = Box(x, clamp(y, box.y, box.bottom - h), w, h)
    stamp(canvas, shown, _draw_bubble, text, size)
    _put_tail(canvas, shown, towards)
    return shown


def _draw_bubble(canvas: Canvas, box: Box, text: str, size: float) -> None:
    canvas.placed.append(shadow(box.w, box.h, _CORNER))
    plate(canvas, box, PAPER, min(_CORNER, box.h * 0.36), INK, _RIM)
    canvas.text(text, box.inset(min(size, 16) / 2 - 0.1, 1), size)


def _put_tail(canvas: Canvas, bubble: Box, towards: Point) -> None:
    """On the side that faces the speaker."""
    (x, y), (middle_x, middle_y) = towards, bubble.centre
    if abs(y - middle_y) - bubble.h / 2 >= abs(x - middle_x) - bubble.w / 2:
        reach, edge = max(0, bubble.w / 2 - _TAIL_MARGIN), bubble.inset(_RIM)
        x = clamp(x, middle_x - reach, middle_x + reach)
        place, angle = ((x, edge.bottom), 90) if y > middle_y else ((x, edge.y), -90)
    else:
        edge = bubble.inset(_RIM)
        place, angle = ((edge.right, middle_y), 0) if x > middle_x else ((edge.x, middle_y), 180)
    canvas.put(svg("ui/tail", 0.8), place, angle=angle)
