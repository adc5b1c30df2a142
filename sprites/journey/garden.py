"""The map of skills: floating islands, and plants that grow with mastery."""

from itertools import pairwise
from math import cos, dist, sin, tau

from game.maths.cards import Op
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc, curve, spikes
from sprites.engine.shapes import plate
from sprites.engine.tween import between
from sprites.theme import GRASS, HIGHLIGHT, LEAF, OP_COLOURS, WHITE, WOOD, darker, lighter, mix

SAND = "#F6E3B0"
MEADOWS = {
    Op.ADD: lighter(GRASS, 0.3),
    Op.SUBTRACT: "#F5CF7A",
    Op.MULTIPLY: "#CDB8F2",
    Op.DIVIDE: "#8FE0DA",
}
ISLAND_SHAPE = 0.72
_WATER, _BUSH, _ROCK = "#2F8CF5", mix(LEAF, GRASS, 0.6), mix(WOOD, SAND, 0.3)


def draw_flower(pen: Pen, op: Op, x: float, y: float, radius: float) -> None:
    """Each operation has a flower of its own shape."""
    colour = lighter(OP_COLOURS[op], 0.12)
    if op is Op.MULTIPLY:
        pen.polygon(colour, spikes(x, y, radius, radius * 0.58, 8), radius * 0.06)
    elif op is Op.DIVIDE:
        pen.polygon(colour, spikes(x, y, radius * 0.88, radius * 0.42, 4), radius * 0.2)
    else:
        petals, petal = (8, 0.3) if op is Op.ADD else (5, 0.44)
        for index in range(petals):
            angle, reach = tau * index / petals, radius * (1 - petal)
            pen.circle(colour, x + reach * sin(angle), y - reach * cos(angle), radius * petal)
        pen.circle(WHITE, x, y, radius * 0.5)
    pen.circle(HIGHLIGHT, x, y, radius * 0.36)


def plant(op: Op, growth: int, size: float) -> Art:
    """A plant, whose growth runs from 0 to 3: a seed, a sprout, a bud, a flower."""
    return drawing(_draw_plant, round(size), round(size), op, growth, edge=LEAF)


def plot(op: Op, growth: int, size: float) -> Art:
    """A plant on a patch of its meadow, for a dark ground."""
    return drawing(_draw_plot, size, size, op, growth, edge=MEADOWS[op])


def _draw_plot(pen: Pen, op: Op, growth: int) -> None:
    pen.rect(MEADOWS[op], 0, 0, 100, 100, 24)
    _draw_plant(pen.within(8, 8, 0.84), op, growth)


def _draw_plant(pen: Pen, op: Op, growth: int) -> None:
    top = (0, 62, 38, 30)[growth]
    if growth:
        pen.line(LEAF, curve((50, 90), (45, 70), (50, top)), 6)
        for side, y in ((-1, 70), (1, 64), (-1, 54))[: 3 if growth == 2 else 2]:
            stalk, tip = (49, y), (49 + side * 27, y - 17)
            upper, lower = (49 + side * 5, y - 21), (49 + side * 26, y + 4)
            pen.polygon(LEAF, curve(stalk, upper, tip) + curve(tip, lower, stalk))
    if growth == 2:
        pen.ellipse(lighter(OP_COLOURS[op], 0.12), 50, 27, 11, 15)
        pen.polygon(darker(LEAF), [*arc(50, 31, 12, 12, 0, 180), (50, 36)])
    elif growth == 3:
        draw_flower(pen, op, 50, top, 29)
    pen.polygon(WOOD, arc(50, 96, 25, 14, 180, 360), 2)
    if not growth:
        pen.ellipse(darker(WOOD), 50, 79, 9, 11)
        pen.ellipse(SAND, 50, 79, 6.5, 8.5)


def drop(size: float) -> Art:
    return drawing(_draw_drop, round(size), round(size), edge=WHITE)


def _draw_drop(pen: Pen) -> None:
    for colour, rounding in ((WHITE, 11), (_WATER, 4)):
        pen.polygon(colour, [(50, 12), *arc(50, 62, 26, 26, -30, 210)], rounding)
    pen.line(WHITE, arc(50, 62, 17, 17, 100, 170), 6)


def bush(size: float) -> Art:
    return drawing(_draw_bush, round(size), round(size * 0.6), edge=_BUSH)


def _draw_bush(pen: Pen) -> None:
    for x, y, radius in ((20, 41, 18), (48, 30, 28), (78, 39, 20)):
        pen.circle(_BUSH, x, y, radius)
    for x, y in ((22, 40), (42, 20), (58, 38), (80, 36)):
        pen.circle(WHITE, x, y, 4)


def island(op: Op, w: float) -> Art:
    """A floating island, whose meadow takes the top half."""
    return drawing(_draw_island, round(w), round(w * ISLAND_SHAPE), MEADOWS[op], edge=_ROCK)


def _draw_island(pen: Pen, meadow: str) -> None:
    crags = [(4, 24), (10, 42), (19, 46), (27, 60), (37, 57), (50, 69), (61, 58), (72, 61)]
    pen.polygon(_ROCK, [*crags, (82, 45), (91, 40), (96, 24)], 2)
    pen.polygon(WOOD, [(58, 30), (50, 69), *crags[-2:], (82, 45), (91, 40), (96, 24)], 2)
    for x, y in arc(50, 21, 43, 15, 0, 180)[::2]:
        pen.circle(darker(meadow, 0.2), x, y, 6.5)
    pen.ellipse(meadow, 50, 19, 49, 18)
    pen.ellipse(lighter(meadow, 0.25), 46, 17, 38, 12)


def trail(canvas: Canvas, stops: list[Point], stone: Art) -> None:
    """Stepping stones that wind from each stop to the next."""
    for leg, (start, end) in enumerate(pairwise(stops)):
        steps = max(2, round(dist(start, end) / (stone.w * 1.5)))
        upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
        for step in range(steps):
            x, y = between(start, end, step / steps)
            bend = stone.w * 1.3 * sin(tau * step / steps + leg % 2 * tau / 2)
            canvas.put(stone, (x + bend, y) if upright else (x, y + bend))


def road(canvas: Canvas, stops: list[Point], width: float) -> None:
    """Draws a road through stops that are each level with, or straight above, the next."""
    for colour, wide in ((darker(SAND, 0.2), width + 4), (lighter(SAND, 0.4), width)):
        for start, end in pairwise(stops):
            stretch = Box.around(start, wide, wide).joined(Box.around(end, wide, wide))
            plate(canvas, stretch, colour, wide / 2)


def winding(box: Box, count: int, across: int, gap: float) -> list[Box]:
    """Cells in the order of a path that turns back at the end of each row."""
    cells = box.grid(count + -count % across, across, gap)
    rows = [cells[start : start + across] for start in range(0, len(cells), across)]
    path = [cell for index, row in enumerate(rows) for cell in row[:: -1 if index % 2 else 1]]
    return path[:count]
