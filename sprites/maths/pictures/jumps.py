"""Jumps along a number line: to the right to add, and to the left to subtract."""

from itertools import accumulate, pairwise
from math import hypot

from game.maths.pictures import TEN, Jumps
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.drawing import drawing
from sprites.engine.effects import gold_star
from sprites.engine.lettering import LINE
from sprites.engine.pen import Pen, curve
from sprites.engine.shapes import plate, plate_art, solid
from sprites.maths.pictures.storyboard import TAG_HEIGHT, Storyboard, Style, label, tag, tag_ems
from sprites.theme import INK, PANEL_LIGHT, QUIET, SMALLEST_TEXT, darker, lighter


def jumps(board: Storyboard, box: Box, size: int, style: Style, picture: Jumps) -> None:
    start, end = picture.steps[0].score, picture.steps[-1].result
    way = 1 if end > start else -1
    if picture.counted:
        stops = list(range(start, end + way, way))
    else:
        stops = [start, *(step.result for step in picture.steps)]
    lengths = [abs(after - before) for before, after in pairwise(stops)]
    ems = tag_ems(style.number(max(stops)))
    # A long count is lettered only at its ends, unless there is room for more.
    labelled = 2 if picture.counted else len(stops)
    size = max(SMALLEST_TEXT, int(min(size * 1.15, box.w / (labelled * ems + 0.5))))
    span = min(box.w - ems * size, size * (2 + max(4, ems) * sum(lengths)), size * 22)
    widths = _widths(lengths, span, 0 if picture.counted else ems * size)
    xs = list(accumulate((way * w for w in widths), initial=box.centre[0] - way * span / 2))

    above, below = LINE * size, (TAG_HEIGHT + 0.55) * size
    rise = min(box.h - above - below, size * 3.2, max(widths) * 0.8)
    y = box.centre[1] + (above + rise - below) / 2
    under = y + below - TAG_HEIGHT * size / 2
    _line(board, Box.around((box.centre[0], y), span + ems * size, size), xs, lengths)
    dot, colour = round(size * 0.7), style.colour
    board.ground.put(_stop(dot, PANEL_LIGHT), (xs[0], y))
    label(board.ground, style.number(start), (xs[0], under), size)

    roomy = not picture.counted or (style.worked and widths[0] >= ems * size)
    for index, (w, stop, x) in enumerate(zip(widths, stops[1:], xs[1:], strict=True)):
        canvas, middle, h = board.beat(), x - way * w / 2, round(min(rise, w * 0.8))
        arrow = drawing(_draw_jump, round(w) + 8, h, colour, way, size, edge=colour, across=None)
        canvas.put(arrow, (middle, y - h / 2 - dot * 0.3))
        text = str(index + 1) if picture.counted else f"{style.sign}{lengths[index]}"
        label(canvas, text, (middle, y - h - above / 2), size, style.colour)
        if stop == end:
            canvas = board.beat()
            canvas.put(gold_star(round(size * 1.05)), (x, y - size * 0.04))
            tag(canvas, style.secret(end), (x, under), size)
            continue
        canvas.put(_stop(dot, style.colour), (x, y))
        if roomy:
            if stop % TEN == 0:
                ten = Box.around((x, under), (ems - 0.2) * size, TAG_HEIGHT * size)
                plate(canvas, ten, lighter(style.colour, 0.85), size * 0.45)
            label(canvas, style.number(stop), (x, under), size)


def _stop(side: int, colour: str) -> Art:
    return plate_art(side, side, lighter(colour, 0.25), side, darker(colour, 0.35), side / 9)


def _widths(lengths: list[int], span: float, least: float) -> list[float]:
    """To scale, except that a short jump is stretched to keep its labels apart."""
    short: set[int] = set()
    unit = span / sum(lengths)
    for length in sorted(set(lengths))[:-1]:
        if length * unit < least:
            short.add(length)
            spare = span - least * sum(each in short for each in lengths)
            unit = spare / sum(each for each in lengths if each not in short)
    return [least if length in short else length * unit for length in lengths]


def _line(board: Storyboard, box: Box, xs: list[float], lengths: list[int]) -> None:
    thick = max(2, round(box.h / 6))
    plate(board.ground, Box.around(box.centre, box.w, thick), INK, thick)
    tick = solid(thick * 0.55, round(box.h * 0.5), QUIET)
    for (before, after), length in zip(pairwise(xs), lengths, strict=True):
        for step in range(1, length + 1):
            board.ground.put(tick, (before + (after - before) * step / length, box.centre[1]))


def _draw_jump(pen: Pen, colour: str, way: int, text_size: int) -> None:
    thick, head = max(2.5, text_size / 5.5), min(text_size * 0.7, pen.size.h * 0.45)
    middle, reach, foot = pen.size.w / 2, way * (pen.size.w / 2 - 4), pen.size.h - thick
    top = text_size * 0.3
    points = curve((middle - reach, foot), (middle, 2 * top - foot), (middle + reach, foot), 28)
    x, y = points[-1]
    shaft = [point for point in points if hypot(x - point[0], y - point[1]) > head * 0.8]
    back = hypot(x - shaft[-1][0], y - shaft[-1][1])
    dx, dy = (shaft[-1][0] - x) * head / back, (shaft[-1][1] - y) * head / back
    pen.polygon(lighter(colour, 0.86), points)
    pen.line(colour, [*shaft, (x + dx / 2, y + dy / 2)], thick)
    barbs = [(x + dx + side * dy, y + dy - side * dx) for side in (-0.42, 0.42)]
    pen.polygon(colour, [(x, y), *barbs], 1)
