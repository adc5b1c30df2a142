"""A page of help: the strategy, the picture, and the working under it."""

from typing import NamedTuple

from game.maths import pictures
from game.maths.pictures import Picture
from sprites.engine.box import Box
from sprites.engine.canvas import RIGHT, Canvas
from sprites.engine.lettering import LINE, fit, width
from sprites.maths.pictures.areas import area, chunks, stacked_height
from sprites.maths.pictures.arrays import array
from sprites.maths.pictures.bars import bar
from sprites.maths.pictures.frames import shortfall, ten_frames
from sprites.maths.pictures.jumps import jumps
from sprites.maths.pictures.sharing import sharing
from sprites.maths.pictures.slides import slide
from sprites.maths.pictures.storyboard import TAG_HEIGHT, Storyboard, Style, tag, tag_ems
from sprites.theme import SMALLEST_TEXT

_PICTURE_SHARE = 0.55
_SPACE = 0.3


class Words(NamedTuple):
    """The `working` leads up to the `answer`, which is shown in gold if there is one."""

    strategy: str
    working: str
    answer: str


def page(w: float, h: float, picture: Picture, words: Words, style: Style) -> Storyboard:
    need = h * _PICTURE_SHARE
    if isinstance(picture, pictures.Area | pictures.Chunks):
        need = max(need, stacked_height(picture))
    biggest = max(SMALLEST_TEXT, int(min(w / 17, h / 10.5)))
    for size in range(biggest, SMALLEST_TEXT - 1, -1):
        top = _height(words.strategy, w, size)
        beside = w - (tag_ems(words.answer) + _SPACE) * size
        bottom = max(TAG_HEIGHT * size, _height(words.working, beside, size))
        spare = h - top - bottom - need
        if spare >= size * 0.6:
            break
    gap = max(0, min(spare / 2, size * 0.5))
    strategy, rest = Box(0, 0, w, h).cut_top(top, gap)
    working, middle = rest.cut_bottom(bottom, gap)

    board = Storyboard()
    board.ground.text(words.strategy, strategy, size)
    _picture(board, middle, biggest, style, picture)
    _working(board.beat(), working, size, words, style.colour)
    return board


def poster(
    w: float, h: float, picture: Picture, words: Words, style: Style, size: int
) -> Storyboard:
    """For a projector: no strategy, and numbers as near to `size` as they fit."""
    board, box = Storyboard(), Box(0, 0, w, h)
    # A number line letters itself an eighth larger than it is asked to.
    asked = size * 7 // 8 if isinstance(picture, pictures.Jumps) else size
    if not words.working:
        _picture(board, box, asked, style, picture)
        return board
    ems = width(words.working) + _SPACE + tag_ems(words.answer)
    lettering = max(SMALLEST_TEXT, int(min(size, w / ems)))
    working, box = box.cut_bottom(TAG_HEIGHT * lettering, 3)
    _picture(board, box, asked, style, picture)
    _working(board.beat(), working, lettering, words, style.colour)
    return board


def _height(text: str, w: float, size: int) -> float:
    """One line if a little shrinking allows it, else as many as it takes."""
    if width(text) * max(SMALLEST_TEXT, size * 0.85) <= w:
        return size * LINE
    fitted = fit(text, w, size * LINE * 3, size)
    return len(fitted.lines) * fitted.size * LINE


def _picture(board: Storyboard, box: Box, size: int, style: Style, picture: Picture) -> None:
    match picture:
        case pictures.TenFrames():
            ten_frames(board, box, size, style, picture)
        case pictures.Shortfall():
            shortfall(board, box, size, style, picture)
        case pictures.Jumps():
            jumps(board, box, size, style, picture)
        case pictures.Array():
            array(board, box, size, style, picture)
        case pictures.Area():
            area(board, box, size, style, picture)
        case pictures.Sharing():
            sharing(board, box, size, style, picture)
        case pictures.Chunks():
            chunks(board, box, size, style, picture)
        case pictures.Bar():
            bar(board, box, size, style, picture)
        case pictures.Slide():
            slide(board, box, size, style, picture)


def _working(canvas: Canvas, box: Box, size: int, words: Words, colour: str) -> None:
    if not words.answer:
        canvas.text(words.working, box, size, colour)
        return
    answer, space = tag_ems(words.answer) * size, _SPACE * size
    lines, fitted_size, _ = fit(words.working, box.w - answer - space, box.h, size)
    lead = max(map(width, lines)) * fitted_size + 0.01
    left, right = box.at_most(lead + space + answer).cut_left(lead, space)
    canvas.text(words.working, left, fitted_size, colour, RIGHT)
    tag(canvas, words.answer, (right.centre[0], right.bottom - TAG_HEIGHT * size / 2), size)
