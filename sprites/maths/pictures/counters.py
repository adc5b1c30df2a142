"""Counters, alone and in blocks."""

from enum import StrEnum, auto
from math import ceil
from typing import NamedTuple

from sprites.engine.box import Box, Point
from sprites.engine.group import Group, Picture, Placed, group
from sprites.engine.lettering import line_art, width
from sprites.engine.svg import Swaps, svg
from sprites.theme import SMALLEST_TEXT, WHITE, darker, lighter

# A counter's share of its pitch, and its side in its file.
_FILL, _DRAWN = 0.88, 100


class Look(StrEnum):
    PLAIN = auto()
    ADDED = auto()
    TAKEN = auto()
    MISSING = auto()
    # Worth ten or more.
    SQUARE = auto()


class Counter(NamedTuple):
    colour: str
    look: Look = Look.PLAIN
    # Written on it where there is room to read it.
    worth: str = ""

    def art(self, pitch: float) -> Picture:
        """A counter's picture, sized for counters that stand `pitch` apart."""
        side = round(pitch * _FILL, 1)
        face = svg(f"help/counter_{self.look}", side / _DRAWN, dyed(self.colour))
        size = int(side * min(0.5, 0.84 / width(self.worth))) if self.worth else 0
        if size < SMALLEST_TEXT:
            return face
        return group([Placed(face), Placed(line_art(self.worth, size, WHITE), 0, -0.04 * side)])


def dyed(colour: str) -> Swaps:
    """From the greens that the files in sprites/assets/help are drawn in."""
    return (
        ("#00795C", colour),
        ("#0B4A4C", darker(colour, 0.45)),
        ("#8CC3B6", lighter(colour, 0.55)),
        ("#E0EFEB", lighter(colour, 0.86)),
    )


def spots(centre: Point, count: int, across: int, pitch: float) -> list[Point]:
    """The centres of a block of counters, in reading order."""
    block = Box.around(centre, across * pitch, ceil(count / across) * pitch)
    return [cell.centre for cell in block.grid(count, across)]


def block(counter: Counter, count: int, across: int, pitch: float) -> Group:
    one = counter.art(pitch)
    return group(Placed(one, x, y) for x, y in spots((0, 0), count, across, pitch))


def packing(count: int, w: float, h: float, widest: float) -> tuple[int, float]:
    """How many across, and how far apart, for the biggest counters. Full rows are preferred."""

    def pitch(across: int) -> float:
        return min(w / across, h / ceil(count / across), widest)

    def merit(across: int) -> tuple[float, float]:
        return pitch(across) * (1 if count % across else 1.1), -abs(across**2 - count * w / h)

    across = max(range(1, count + 1), key=merit)
    return across, pitch(across)
