"""Rectangles, and the ways that a layout cuts them up."""

from math import ceil, inf
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> "Box":
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def at_most(self, w: float = inf, h: float = inf) -> "Box":
        """No bigger than this, about the same centre."""
        return Box.around(self.centre, min(w, self.w), min(h, self.h))

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, then the rest. So do the three below."""
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(count, 1, gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(count, count, gap)

    def grid(self, count: int, across: int, gap: float = 0) -> list["Box"]:
        """Equal cells in reading order. A short last row is centred."""
        down = max(1, ceil(count / across))
        w, h = (self.w - gap * (across - 1)) / across, (self.h - gap * (down - 1)) / down
        cells = []
        for index in range(count):
            row, column = divmod(index, across)
            indent = max(0, across - (count - row * across)) / 2
            x, y = self.x + (column + indent) * (w + gap), self.y + row * (h + gap)
            cells.append(Box(x, y, w, h))
        return cells

    def tiles(self, count: int, shape: float, gap: float, widest: float = 1e9) -> list["Box"]:
        """The biggest cells of this height ÷ width that fit, packed around the centre."""

        def width(across: int) -> float:
            down = ceil(count / across)
            by_height = (self.h - gap * (down - 1)) / down / shape
            return min((self.w - gap * (across - 1)) / across, by_height, widest)

        if not count:
            return []
        down = ceil(count / max(range(count, 0, -1), key=width))
        across = ceil(count / down)
        w = width(across)
        block = Box.around(self.centre, across * (w + gap) - gap, down * (w * shape + gap) - gap)
        return block.grid(count, across, gap)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom
