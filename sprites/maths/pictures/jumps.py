"""Jumps along a number line: to the right to add, and to the left to subtract."""

from itertools import accumulate, pairwise
from math import hypot

from game.maths.cards import ADD
from game.maths.pictures import TEN, Jumps
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.effects import gold_star
from sprites.engine.group import Placed, group
from sprites.engine.lettering import LINE
from sprites.engine.pen import Pen, curve
from sprites.engine.shapes import plate, plate_art, solid
from sprites.maths.pictures.storyboard import (
    TAG_HEIGHT,
    UNKNOWN,
    Storyboard,
    Style,
    label,
    tag,
    tag_ems,
)
from sprites.theme import INK, OP_COLOURS, PANEL_LIGHT, QUIET, SMALLEST_TEXT, darker, lighter

_FINEST_TICKS = 4
_BELOW_ZERO = "#BFE3FF"


def jumps(board: Storyboard, box: Box, size: int, style: Style, picture: Jumps) -> None:
    if picture.doubles_back:
        _there_and_back(board, box, size, style, picture)
        return
    stops = picture.stops
    start, end = stops[0], stops[-1]
    way = 1 if end > start else -1
    # Below zero, the line reaches as far as zero even if the jumps do not.
    marks = sorted({*stops, 0} if min(stops) < 0 else stops, reverse=way < 0)
    lengths = [float(way * (b - a) / picture.unit) for a, b in pairwise(marks)]
    ems = max(tag_ems(style.number(stop)) for stop in stops)
    # A long count is lettered only at its ends, unless there is room for more.
    labelled = 2 if picture.counted else len(stops)
    size = max(SMALLEST_TEXT, int(min(size * 1.15, box.w / (labelled * ems + 0.5))))
    span = min(box.w - ems * size, size * (2 + max(4, ems) * sum(lengths)), size * 22)
    widths = _widths(lengths, span, 0 if picture.counted else ems * size)
    along = accumulate((way * w for w in widths), initial=box.centre[0] - way * span / 2)
    xs = dict(zip(marks, along, strict=True))
    hops = [abs(xs[after] - xs[before]) for before, after in pairwise(stops)]

    above, below = LINE * size, (TAG_HEIGHT + 0.55) * size
    rise = min(box.h - above - below, size * 3.2, max(hops) * 0.8)
    y = box.centre[1] + (above + rise - below) / 2
    under = y + below - TAG_HEIGHT * size / 2
    line = Box.around((box.centre[0], y), span + ems * size, size)
    if min(stops) < 0:
        cold = line.cut_left(xs[0] - line.x)[0].inset(0, size * 0.05)
        plate(board.ground, cold, _BELOW_ZERO, size * 0.2)
    _line(board, line, list(xs.values()), lengths)
    dot, colour = round(size * 0.7), style.colour
    if 0 in xs and 0 not in stops:
        board.ground.put(solid(max(2, round(size / 6)), size, INK), (xs[0], y))
        label(board.ground, "0", (xs[0], under), size, QUIET)
    board.ground.put(_stop(dot, PANEL_LIGHT), (xs[start], y))
    label(board.ground, style.number(start), (xs[start], under), size)

    roomy = not picture.counted or (style.worked and hops[0] >= ems * size)
    for index, (w, stop) in enumerate(zip(hops, stops[1:], strict=True)):
        x = xs[stop]
        canvas, middle, h = board.beat(), x - way * w / 2, round(min(rise, w * 0.8))
        canvas.put(_arrow(w, h, colour, way, size), (middle, y - h / 2 - dot * 0.3))
        text = str(index + 1) if picture.counted else _jump_text(style, picture, index)
        label(canvas, text, (middle, y - h - above / 2), size, style.colour)
        if stop == end:
            _land(board.beat(), style.secret(end), (x, y), under, size)
            continue
        canvas.put(_stop(dot, style.colour), (x, y))
        if roomy:
            if stop % (TEN * picture.unit) == 0:
                ten = Box.around((x, under), (ems - 0.2) * size, TAG_HEIGHT * size)
                plate(canvas, ten, lighter(style.colour, 0.85), size * 0.45)
            label(canvas, style.number(stop), (x, under), size)


def _there_and_back(board: Storyboard, box: Box, size: int, style: Style, picture: Jumps) -> None:
    """The short jump back hangs under the line, between the numbers at its ends."""
    (start, too_far, end), back_op = picture.stops, picture.steps[-1].card.op
    way, ems = 1 if end > start else -1, tag_ems(style.number(max(picture.stops)))
    size = max(SMALLEST_TEXT, int(min(size * 1.15, box.h / 6)))
    span, short = min(box.w - ems * size, size * 22), (ems + 2) * size
    above, below = LINE * size, (TAG_HEIGHT + 1.3) * size
    rise = round(min(box.h - above - below, size * 3.2))
    middle, y = box.centre[0], box.centre[1] + (above + rise - below) / 2
    first, far, under = middle - way * span / 2, middle + way * span / 2, y + size * 1.75
    dot, depth = round(size * 0.7), round(size * 1.15)
    _line(board, Box.around((middle, y), span + ems * size, size), [], [])
    board.ground.put(_stop(dot, PANEL_LIGHT), (first, y))
    label(board.ground, style.number(start), (first, under), size)

    canvas = board.beat()
    canvas.put(_arrow(span, rise, style.colour, way, size), (middle, y - rise / 2 - dot * 0.3))
    label(canvas, _jump_text(style, picture, 0), (middle, y - rise - above / 2), size, style.colour)
    canvas.put(_stop(dot, style.colour), (far, y))
    label(canvas, style.number(too_far), (far, under), size)
    canvas, between, colour = board.beat(), far - way * short / 2, OP_COLOURS[back_op]
    canvas.put(_arrow(short, depth, colour, -way, size, True), (between, y + depth / 2 + dot * 0.3))
    label(canvas, _jump_text(style, picture, 1), (between, y + below - above / 2), size, colour)
    _land(board.beat(), style.secret(end), (far - way * short, y), under, size)


def _jump_text(style: Style, picture: Jumps, index: int) -> str:
    card = picture.steps[index].card
    is_hidden = index == len(picture.steps) - 1 and picture.last_jump_tells and not style.worked
    return ("+" if card.op is ADD else "−") + (UNKNOWN if is_hidden else style.number(card.number))


def _land(canvas: Canvas, text: str, point: Point, under: float, size: int) -> None:
    x, y = point
    canvas.put(gold_star(round(size * 1.05)), (x, y - size * 0.04))
    tag(canvas, text, (x, under), size)


def _arrow(w: float, h: int, colour: str, way: int, size: int, hangs: bool = False) -> Art:
    return drawing(_draw_jump, round(w) + 8, h, colour, way, size, hangs, edge=colour, across=None)


def _stop(side: int, colour: str) -> Art:
    return plate_art(side, side, lighter(colour, 0.25), side, darker(colour, 0.35), side / 9)


def _widths(lengths: list[float], span: float, least: float) -> list[float]:
    """To scale, except that a short jump is stretched to keep its labels apart."""
    short: set[float] = set()
    unit = span / sum(lengths)
    for length in sorted(set(lengths))[:-1]:
        if length * unit < least:
            short.add(length)
            spare = span - least * sum(each in short for each in lengths)
            unit = spare / sum(each for each in lengths if each not in short)
    return [least if length in short else length * unit for length in lengths]


def _line(board: Storyboard, box: Box, xs: list[float], lengths: list[float]) -> None:
    thick = max(2, round(box.h / 6))
    plate(board.ground, Box.around(box.centre, box.w, thick), INK, thick)
    tick = solid(thick * 0.55, round(box.h * 0.5), QUIET)
    ticks = [
        Placed(tick, before + (after - before) * step / length - box.x, 0)
        for (before, after), length in zip(pairwise(xs), lengths, strict=True)
        if length.is_integer() and abs(after - before) / length >= _FINEST_TICKS
        for step in range(1, int(length) + 1)
    ]
    if ticks:
        board.ground.put(group(ticks), box.at(0, 0.5))


def _draw_jump(pen: Pen, colour: str, way: int, text_size: int, hangs: bool) -> None:
    thick, head = max(2.5, text_size / 5.5), min(text_size * 0.7, pen.size.h * 0.45)
    middle, reach, foot = pen.size.w / 2, way * (pen.size.w / 2 - 4), pen.size.h - thick
    top = text_size * 0.3
    points = curve((middle - reach, foot), (middle, 2 * top - foot), (middle + reach, foot), 28)
    if hangs:
        points = [(x, pen.size.h - y) for x, y in points]
    x, y = points[-1]
    shaft = [point for point in points if hypot(x - point[0], y - point[1]) > head * 0.8]
    back = hypot(x - shaft[-1][0], y - shaft[-1][1])
    dx, dy = (shaft[-1][0] - x) * head / back, (shaft[-1][1] - y) * head / back
    pen.polygon(lighter(colour, 0.86), points)
    pen.line(colour, [*shaft, (x + dx / 2, y + dy / 2)], thick)
    barbs = [(x + dx + side * dy, y + dy - side * dx) for side in (-0.42, 0.42)]
    pen.polygon(colour, [(x, y), *barbs], 1)
