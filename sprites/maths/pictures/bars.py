"""A bar in equal parts, for a fraction or a percentage of a number."""

from game.maths.pictures import Bar
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate, solid
from sprites.engine.tween import clamp
from sprites.maths.pictures.storyboard import TAG_HEIGHT, Storyboard, Style, label, tag, tag_ems
from sprites.theme import INK, QUIET, SMALLEST_TEXT, WHITE, darker, lighter

# In ems: the room between the bar and a number that measures it.
_BRACKET = 0.55


def bar(board: Storyboard, box: Box, size: int, style: Style, picture: Bar) -> None:
    ends = LINE + TAG_HEIGHT + 2 * _BRACKET
    size = max(SMALLEST_TEXT, int(min(size * 1.15, box.h / (ends + 1.9))))
    room = box.at_most(size * 24, size * (ends + 3.2))
    title, rest = room.cut_top(LINE * size, _BRACKET * size)
    under, strip = rest.cut_bottom(TAG_HEIGHT * size, _BRACKET * size)
    whole = style.number(picture.whole)
    label(board.ground, f"100% = {whole}" if picture.in_percent else whole, title.centre, size)
    _bracket(board.ground, strip.cut_top(0)[0], -size * _BRACKET, QUIET)
    _parts(board, strip, size, style, picture)

    taken = strip.cut_left(float(strip.w * picture.taken / picture.parts))[0]
    canvas, text = board.beat(), style.secret(picture.result)
    _bracket(canvas, taken.cut_bottom(0)[0], size * _BRACKET, style.colour)
    half = tag_ems(text) * size / 2
    x = clamp(taken.centre[0], box.x + half, box.right - half)
    tag(canvas, text, (x, under.centre[1]), size)


def _parts(board: Storyboard, strip: Box, size: int, style: Style, picture: Bar) -> None:
    cells = strip.columns(picture.parts, max(1.5, size / 10))
    # With one part to take, what a part is worth is the answer.
    text = style.number(picture.each) if style.worked or picture.taken != 1 else ""
    size = int(min(size, cells[0].w * 0.76 / width(text))) if text else 0
    corner, colour = min(cells[0].w / 4, strip.h / 6), style.colour
    for index, cell in enumerate(cells):
        plate(board.ground, cell, lighter(colour, 0.88), corner, lighter(colour, 0.4), 1.5, 2)
        filled, canvas = min(1, picture.taken - index), board.ground
        if filled > 0:
            canvas, shaded = board.beat(), cell.cut_left(float(cell.w * filled))[0]
            plate(canvas, shaded, colour, corner, darker(colour, 0.4), 1.5, 2)
        if size >= SMALLEST_TEXT and not 0 < filled < 1:
            label(canvas, text, cell.moved(0, -1).centre, size, WHITE if filled > 0 else INK)


def _bracket(canvas: Canvas, edge: Box, reach: float, colour: str) -> None:
    """Along an edge of the bar, with its ends turned towards it."""
    thick, (middle, y) = max(2, round(abs(reach) / 5)), edge.centre
    canvas.put(solid(round(edge.w), thick, colour), (middle, y + reach * 0.72))
    end = solid(thick, round(abs(reach) * 0.5), colour)
    for x in (edge.x + thick / 2, edge.right - thick / 2):
        canvas.put(end, (x, y + reach * 0.52))
