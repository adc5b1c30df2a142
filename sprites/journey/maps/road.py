"""Where a map's road runs, and where its stops stand.

The road winds up a flight of terraces, a row of stops to each, and ends at the boss's seat. Lengths
are those of the SVG files. `x` is from the middle, and `y` from the lowest row, so it is negative.
"""

from functools import lru_cache
from typing import NamedTuple

from sprites.engine.box import Point

# From one stop to the next, from one terrace to the next, and how far a bend swings out.
CELL, ROW, BEND = 110, 160, 44
# A piece of road is this much higher in its middle.
HUMP = 10
_MARGIN = 15
_MOST_CELLS = 6


class Road(NamedTuple):
    # The pieces of road in a row. It is even, so that the seat is in the middle.
    cells: int
    # The terraces below the seat's.
    rows: int
    # The last is at the seat.
    stops: tuple[Point, ...]

    @property
    def reach(self) -> float:
        """From the middle to where the bends begin."""
        return self.cells * CELL / 2


def heading(row: int) -> int:
    """1 where the road runs to the right, and -1 where to the left."""
    return -1 if row % 2 else 1


def places_in(row: int, cells: int) -> list[Point]:
    """In the road's order. Every other row is staggered, which leaves room for a balloon."""
    stagger = row % 2
    return [
        (heading(row) * (step + (stagger - cells) / 2) * CELL, -row * ROW - stagger * HUMP)
        for step in range(cells + 1 - stagger)
    ]


@lru_cache(maxsize=32)
def road_for(count: int, w: float) -> Road:
    """The road of `count` stops that fits this width in the fewest rows."""
    widest = min(_MOST_CELLS, int((w - 2 * (BEND + _MARGIN)) / CELL))
    roads = (_road(count, cells) for cells in range(2, max(2, widest) + 1, 2))
    return min(roads, key=lambda road: road.rows)


def _road(count: int, cells: int) -> Road:
    """Spare places are shared out along it."""
    places, rows = places_in(0, cells), 1
    while len(places) < count - 1:
        places += places_in(rows, cells)
        rows += 1
    stops = [places[index * len(places) // (count - 1)] for index in range(count - 1)]
    return Road(cells, rows, (*stops, (0, -rows * ROW)))
