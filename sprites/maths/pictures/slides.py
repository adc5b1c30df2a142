"""A place value chart, along which digits slide. The decimal mark stays where it is."""

from fractions import Fraction

from game.maths.numbers import Number, decimal_text, simplest
from game.maths.pictures import Slide
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.lettering import LINE, line_art, width
from sprites.engine.pen import Pen
from sprites.engine.shapes import plate
from sprites.maths.pictures.storyboard import Storyboard, Style, label
from sprites.theme import INK, QUIET, SMALLEST_TEXT, WHITE, darker, lighter

# In ems of a digit: a row of digits, and the least and the most between the two rows.
_ROW, _LEAST_DROP, _MOST_DROP = 1.3, 1.1, 2.6
_GAP = 2


def slide(board: Storyboard, box: Box, size: int, style: Style, picture: Slide) -> None:
    before, after = _digits(picture.start), _digits(picture.result)
    places = range(max(*before, *after), min(*before, *after) - 1, -1)
    titles = [style.number(simplest(Fraction(10) ** place)) for place in places]
    needs = [max(2.3, width(title) + 0.35) for title in titles]
    small = max(SMALLEST_TEXT, int(min(size * 0.8, box.w / sum(needs))))
    heading = LINE * small + 4
    size = max(
        SMALLEST_TEXT, int(min(size * 1.4, (box.h - heading - 4) / (2 * _ROW + _LEAST_DROP)))
    )
    widest = max(sum(needs) * small, len(needs) * size * 3)
    room = box.at_most(widest, heading + 4 + size * (2 * _ROW + _MOST_DROP))
    columns, rest, spare = {}, room, (room.w - sum(needs) * small) / len(needs)
    for place, title, need in zip(places, titles, needs, strict=True):
        column, rest = rest.cut_left(need * small + spare)
        tint = lighter(style.colour, 0.93 if place < 0 else 0.86)
        plate(board.ground, column.inset(_GAP / 2, 0), tint, small * 0.5)
        top, columns[place] = column.cut_bottom(4)[1].cut_top(heading)
        label(board.ground, title, top.centre, small, darker(style.colour))

    side = min(_ROW * size, min(each.w for each in columns.values()) - 8)
    upper = {at: each.cut_top(_ROW * size)[0].at_most(side) for at, each in columns.items()}
    lower = {at: each.cut_bottom(_ROW * size)[0].at_most(side) for at, each in columns.items()}
    counting = [place for place, figure in before.items() if figure != "0"]
    sliding = range(max(counting), min(counting) - 1, -1)
    for place, figure in before.items():
        if place in sliding:
            plate(board.ground, upper[place], style.colour, size * 0.3, darker(style.colour), 1, 1)
        label(board.ground, figure, upper[place].centre, size, WHITE if place in sliding else INK)
    for place in sliding:
        canvas, landing = board.beat(), lower[place + picture.places]
        _arrow(canvas, upper[place], landing, style.colour, size)
        plate(canvas, landing, WHITE, size * 0.3, style.colour, 1.5, 1)
        if style.worked:
            label(canvas, before[place], landing.centre, size)
    canvas = board.beat()
    for place, figure in after.items():
        if style.worked and place - picture.places not in sliding:
            label(canvas, figure, lower[place].centre, size, QUIET)
    if -1 in columns:
        mark = style.number(Fraction(1, 10))[1]
        for row in (upper, lower) if -1 in before else (lower,):
            point = columns[0].right, row[0].centre[1] - size * 0.15
            board.ground.put(line_art(mark, round(size * 1.5), INK), point)


def _digits(value: Number) -> dict[int, str]:
    """By place: 0 is the ones, and −1 the tenths."""
    whole, _point, part = decimal_text(value).partition(".")
    return {len(whole) - at: figure for at, figure in enumerate(whole + part, 1)}


def _arrow(canvas: Canvas, start: Box, end: Box, colour: str, size: int) -> None:
    (x, top), (to, bottom) = start.at(0.5, 1), end.at(0.5, 0)
    across, margin = round(to - x), round(size * 0.4)
    art = drawing(
        _draw_arrow,
        abs(across) + 2 * margin,
        round(bottom - top),
        colour,
        across,
        size,
        edge=colour,
        across=None,
    )
    canvas.put(art, ((x + to) / 2, (top + bottom) / 2))


def _draw_arrow(pen: Pen, colour: str, across: int, text_size: int) -> None:
    """It leaves one digit downward, sweeps across, and comes down on the other."""
    thick, head = max(2, text_size / 9), min(text_size * 0.36, pen.size.h * 0.36)
    start, end, foot = (pen.size.w - across) / 2, (pen.size.w + across) / 2, pen.size.h - 1.5
    neck = foot - head
    points = [
        (start + across * (3 - 2 * t) * t * t, 2 + (neck - 2) * (t + (1 - 2 * t) * t * (1 - t)))
        for t in (step / 24 for step in range(25))
    ]
    pen.line(colour, points, thick)
    pen.polygon(colour, [(end, foot), (end - head * 0.65, neck), (end + head * 0.65, neck)], 0.8)
