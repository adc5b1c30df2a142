"""The map of skills: floating islands, and plants that grow with mastery.

Each picture's file is 100 units wide, and an island's is 200.
"""

from functools import lru_cache
from itertools import pairwise
from math import atan2, ceil, degrees, dist, sin, tau

from game.maths.cards import Op
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group
from sprites.engine.shapes import disc, plate, plate_art
from sprites.engine.svg import svg
from sprites.engine.tween import between
from sprites.theme import darker

MEADOWS = {
    Op.ADD: "#9CDE66",
    Op.SUBTRACT: "#FAD680",
    Op.MULTIPLY: "#D0BBF8",
    Op.DIVIDE: "#8FE4DC",
}
ISLAND_SHAPE = 0.72
_SAND, _KERB, _CLIFF = "#FFEDB8", "#DDAE66", "#C8844E"


def piece(name: str, w: float) -> Art:
    return svg(f"journey/{name}", round(w) / 100)


def plant(op: Op, growth: int, size: float) -> Art:
    """A plant, whose growth runs from 0 to 3: a seed, a sprout, a bud, a flower."""
    kind = op.name.lower()
    return piece(("seed", "sprout", f"bud_{kind}", f"flower_{kind}")[growth], size)


def island(op: Op, w: float) -> Art:
    """A floating island, whose meadow takes the top half."""
    return piece(f"island_{op.name.lower()}", w / 2)


def lawn(canvas: Canvas, box: Box, colour: str) -> None:
    """A terrace of grass on a low cliff, with trees along its far edge."""
    for name, x, w in (("tree", 26, 50), ("bush", 62, 54)):
        canvas.put(piece(name, w), (box.x + x, box.y))
        canvas.put(piece(name, w), (box.right - x, box.y + 1))
    plate(canvas, box, _CLIFF, 40, "#A8623F", 0, 5)
    plate(canvas, box.cut_bottom(12)[1], colour, 40, darker(colour, 0.16), 0, 5)
    for across, down in ((0.3, 0.14), (0.72, 0.42), (0.26, 0.62), (0.68, 0.84)):
        canvas.put(piece("sunlight", min(box.w, box.h) * 0.44), box.at(across, down))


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
    """Draws a sandy road that curves through the stops."""
    canvas.put(_road(tuple(stops), round(width)), (0, 0))


@lru_cache(maxsize=8)
def _road(stops: tuple[Point, ...], width: int) -> Group:
    way = _curve_through(stops, width * 0.7)
    placed = []
    for colour, wide in ((_KERB, width + 6), (_SAND, width)):
        slab = plate_art(wide + width, wide, colour, wide / 2)
        for (x, y), (to_x, to_y) in pairwise(way):
            heading = degrees(atan2(to_y - y, to_x - x))
            placed.append(Placed(slab, (x + to_x) / 2, (y + to_y) / 2, angle=heading))
    return group(placed + [Placed(disc(4, _KERB), x, y) for x, y in way])


def _curve_through(stops: tuple[Point, ...], stride: float) -> list[Point]:
    """Points about a stride apart along a Catmull-Rom spline."""
    knots = [complex(*stop) for stop in (stops[0], *stops, stops[-1])]
    way = []
    for before, start, end, after in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        leaving, arriving = start + (end - before) / 5, end - (after - start) / 5
        steps = ceil(abs(end - start) * 1.1 / stride)
        for step in range(steps):
            t, rest = step / steps, 1 - step / steps
            at = rest**3 * start + 3 * rest * t * (rest * leaving + t * arriving) + t**3 * end
            way.append((at.real, at.imag))
    return [*way, stops[-1]]


def winding(box: Box, count: int, across: int, gap: float) -> list[Box]:
    """Cells in the order of a path that turns back at the end of each row."""
    cells = box.grid(count + -count % across, across, gap)
    rows = [cells[start : start + across] for start in range(0, len(cells), across)]
    path = [cell for index, row in enumerate(rows) for cell in row[:: -1 if index % 2 else 1]]
    return path[:count]
