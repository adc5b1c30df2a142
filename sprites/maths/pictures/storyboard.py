"""A picture laid out once, as parts that appear one after another."""

from collections.abc import Callable
from typing import NamedTuple

from game.maths.numbers import Number
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate
from sprites.engine.tween import overshoot, staggered
from sprites.theme import HIGHLIGHT, INK, lighter

# The answer, which alone is gold, and a step on the way to it that is left for the child.
UNKNOWN, BLANK = "?", "__"
GOLD, GOLD_RIM = lighter(HIGHLIGHT, 0.35), "#B87414"
TAG_HEIGHT, _TAG_SIDES, _NARROWEST_TAG = 1.45, 0.7, 1.6


class Style(NamedTuple):
    """How a picture is lettered. Until it is `worked`, its last step is left for the child."""

    colour: str
    sign: str
    number: Callable[[Number], str]
    left_over: str
    worked: bool

    def secret(self, value: Number) -> str:
        return self.number(value) if self.worked else UNKNOWN


class Storyboard:
    def __init__(self) -> None:
        self.ground = Canvas(0, 0)
        self._beats: list[Canvas] = []

    def beat(self) -> Canvas:
        """A canvas for what appears next. The `ground` is there from the start."""
        self._beats.append(Canvas(0, 0))
        return self._beats[-1]

    def play(self, canvas: Canvas, corner: Point, t: float) -> None:
        count = len(self._beats)
        _copy(self.ground, canvas, corner, 1)
        for index, beat in enumerate(self._beats):
            progress = 1 if t >= 1 else staggered(t, index, count, max(0.12, 1 / count))
            if progress > 0:
                _copy(beat, canvas, corner, progress)
            else:
                canvas.upcoming += [item.art for item in beat.placed]


def _copy(beat: Canvas, canvas: Canvas, corner: Point, progress: float) -> None:
    dx, dy = corner
    zoom = 1 if progress == 1 else 0.6 + 0.4 * overshoot(progress)
    for art, x, y, *_ in beat.placed:
        # Big art only fades in: it would cover its neighbours as it overshoots.
        small = isinstance(art, Art) and art.w * art.h < 5000
        canvas.put(art, (x + dx, y + dy), zoom if small else 1, min(1, 2 * progress))
    canvas.writings += [each._replace(box=each.box.moved(dx, dy)) for each in beat.writings]


def label(canvas: Canvas, text: str, centre: Point, size: float, colour: str = INK) -> None:
    canvas.text(text, Box.around(centre, width(text) * size + 1, size * LINE), size, colour)


def tag_ems(text: str) -> float:
    return max(_NARROWEST_TAG, width(text) + _TAG_SIDES)


def tag(canvas: Canvas, text: str, centre: Point, size: float) -> None:
    """Draws a number on gold, which marks what is to be found."""
    box = Box.around(centre, tag_ems(text) * size, TAG_HEIGHT * size)
    plate(canvas, box, GOLD, size * 0.45, GOLD_RIM, max(1.5, size / 13), size / 14)
    label(canvas, text, centre, size)
