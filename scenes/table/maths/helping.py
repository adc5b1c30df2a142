"""Help with one sum: a line of strategy, a picture, and the working."""

from functools import lru_cache

from game.maths.exact import AnySum
from game.maths.pictures import picture_for
from scenes.engine.i18n import _, number, sign
from scenes.engine.notation import sum_text
from scenes.table.maths.help_words import narration, page_words
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.maths.pictures.help_page import page, poster
from sprites.maths.pictures.storyboard import Storyboard, Style
from sprites.theme import OP_COLOURS


def draw_help(canvas: Canvas, box: Box, sum: AnySum, worked: bool, t: float = 1.0) -> None:
    """On a paper ground, at least 270 × 170. The parts appear in order as `t` runs to 1."""
    since, language = len(canvas.writings), _language(sum)
    _storyboard(sum, worked, box.w, box.h, language).play(canvas, (box.x, box.y), t)
    canvas.read_as(since, _reading(sum, worked, language))


def draw_poster(canvas: Canvas, box: Box, sum: AnySum, worked: bool, t: float, size: int) -> None:
    """The help in large numbers, for a screen that shows the sum and its `strategy` itself."""
    _storyboard(sum, worked, box.w, box.h, _language(sum), size).play(canvas, (box.x, box.y), t)


def strategy(sum: AnySum) -> str:
    return page_words(sum, picture_for(sum), False).strategy


def help_text(sum: AnySum, worked: bool) -> str:
    """The same help in words, for a screen reader or a voice."""
    return narration(sum, picture_for(sum), worked)


def _language(sum_: AnySum) -> tuple[str, ...]:
    return _("left over"), number(1_000), number(10_000), sign(sum_.card.op)


@lru_cache(maxsize=8)
def _reading(sum_: AnySum, worked: bool, language: tuple[str, ...]) -> str:
    """In place of the picture's numbers, which mean nothing without their places."""
    return help_text(sum_, worked)


@lru_cache(maxsize=8)
def _storyboard(
    sum_: AnySum, worked: bool, w: float, h: float, language: tuple[str, ...], size: int = 0
) -> Storyboard:
    """`language` is a sample of it, so that a change of language or signs lays out afresh."""
    picture, op = picture_for(sum_), sum_.card.op
    style = Style(OP_COLOURS[op], sign(op), number, _("left over"), worked)
    words = page_words(sum_, picture, worked)
    if not size:
        return page(w, h, picture, words, style)
    if words.working[:-2] == sum_text(sum_.score, sum_.card, solved=False):
        # It would only say the sum again.
        words = words._replace(working="")
    return poster(w, h, picture, words, style, size)
