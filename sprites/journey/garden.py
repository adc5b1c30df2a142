"""The map of skills: floating islands, and plants that grow with mastery.

Each picture's file is 100 units wide, and an island's is 200.
"""

from itertools import pairwise
from math import dist, sin, tau

from game.maths.cards import Op
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.shapes import disc, plate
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
    """A terrace of grass on a low cliff."""
    plate(canvas, box, _CLIFF, 40, "#A8623F", 0, 5)
    plate(canvas, box.cut_bottom(12)[1], colour, 40, darker(colour, 0.16), 0, 5)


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
    for colour, wide in ((_KERB, width + 6), (_SAND, width)):
        for start, end in pairwise(stops):
            stretch = Box.around(start, wide, wide).joined(Box.around(end, wide, wide))
            plate(canvas, stretch, colour, wide / 2)
    for start, end in pairwise(stops):
        pebbles = max(1, round(dist(start, end) / 13))
        for step in range(pebbles):
            canvas.put(disc(5, _KERB), between(start, end, step / pebbles))


def winding(box: Box, count: int, across: int, gap: float) -> list[Box]:
    """Cells in the order of a path that turns back at the end of each row."""
    cells = box.grid(count + -count % across, across, gap)
    rows = [cells[start : start + across] for start in range(0, len(cells), across)]
    path = [cell for index, row in enumerate(rows) for cell in row[:: -1 if index % 2 else 1]]
    return path[:count]
