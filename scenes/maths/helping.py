"""Help with one sum: a line of strategy, a picture, and the working."""

from functools import lru_cache

from game.maths.pictures import picture_for
from game.maths.sums import Sum
from scenes.i18n import _, number, sign
from scenes.maths.help_words import narration, page_words
from sprites.box import Box
from sprites.canvas import Canvas
from sprites.pictures.page import page
from sprites.pictures.storyboard import Storyboard, Style
from sprites.theme import OP_COLOURS


def draw_help(canvas: Canvas, box: Box, sum: Sum, worked: bool, t: float = 1.0) -> None:
    """On a paper ground, at least 270 × 170. The parts appear in order as `t` runs to 1."""
    language = _("left over"), number(1_000), number(10_000), sign(sum.card.op)
    _storyboard(sum, worked, box.w, box.h, language).play(canvas, (box.x, box.y), t)


def help_text(sum: Sum, worked: bool) -> str:
    """The same help in words, for a screen reader or a voice."""
    return narration(sum, picture_for(sum), worked)


@lru_cache(maxsize=8)
def _storyboard(
    sum_: Sum, worked: bool, w: float, h: float, language: tuple[str, ...]
) -> Storyboard:
    """`language` is a sample of it, so that a change of language or signs lays out afresh."""
    picture, op = picture_for(sum_), sum_.card.op
    style = Style(OP_COLOURS[op], sign(op), number, _("left over"), worked)
    return page(w, h, picture, page_words(sum_, picture, worked), style)
