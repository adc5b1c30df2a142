"""A sum on one line, with the signs that school teaches, each in its operation's colour."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.maths.cards import Op
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas, Writing
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import line_art, width
from sprites.engine.projection import is_projected
from sprites.engine.shapes import plate_art
from sprites.theme import INK, OP_COLOURS, SMALLEST_TEXT, darker

_SIGN, _SPACE = 1.2, 0.2
# A dot or a colon gets as much room as a cross, in ems.
_NARROWEST_SIGN = 0.6
_FRACTION = re.compile("[0-9]+/[0-9]+")
# The size of a fraction's numbers, beside the others.
_STACKED = 0.63


class Term(NamedTuple):
    """With `op`, the text is its sign. With `room`, it leaves that many ems blank.

    `pad` is more space on each side, in ems, which a word needs among numbers. A text such as
    "3/4" is stacked.
    """

    text: str
    colour: str = INK
    op: Op | None = None
    room: float = 0
    pad: float = 0

    @property
    def is_fraction(self) -> bool:
        return "/" in self.text and bool(_FRACTION.fullmatch(self.text))

    @property
    def ems(self) -> float:
        if self.is_fraction:
            return fraction_width(self.text) * _STACKED
        if self.op is not None:
            return max(_NARROWEST_SIGN, width(self.text) * _SIGN)
        return self.room or width(self.text) + 2 * self.pad


def fraction_width(text: str) -> float:
    return max(map(width, text.split("/"))) + 0.3


@lru_cache(maxsize=64)
def fraction(text: str, size: int, colour: str = INK) -> Group:
    """Such as "3/4", with one number over the other."""
    top, bottom = (line_art(half, size, colour) for half in text.split("/"))
    thick = max(1.5, round(size / 10, 1))
    rule = plate_art(round(fraction_width(text) * size), thick, colour, thick / 2)
    return group([Placed(top, 0, -0.53 * size), Placed(rule), Placed(bottom, 0, 0.53 * size)])


def ems(terms: Sequence[Term]) -> float:
    return sum(term.ems for term in terms) + _SPACE * (len(terms) - 1)


def equation_size(terms: Sequence[Term], box: Box, size: float) -> int:
    return int(min(size, box.w / ems(terms), box.h / 1.15))


def write_sign(canvas: Canvas, op: Op, sign: str, place: Box, size: float) -> None:
    """Writes a sign among digits of this size. It has no tall strokes, so it fits their line."""
    # A dim projector needs 7:1 contrast.
    colour = darker(OP_COLOURS[op], 0.3) if is_projected(canvas) else OP_COLOURS[op]
    larger = round(size * _SIGN)
    # A colon stands on the line, and the other signs float.
    rise = size * 0.15 if sign == ":" else 0
    canvas.put(line_art(sign, larger, colour), place.moved(0, -rise).centre)
    canvas.writings.append(Writing(sign, place, False, larger, colour))


def write_fraction(canvas: Canvas, term: Term, place: Box, size: float) -> None:
    """Writes a stacked fraction among digits of this size."""
    small = max(SMALLEST_TEXT, round(size * _STACKED))
    canvas.put(fraction(term.text, small, term.colour), place.centre)
    # The middle of the whole is the rule, which is no ground for the numbers.
    upper = place.cut_top(place.h / 2)[0]
    canvas.writings.append(Writing(term.text, upper, False, small, term.colour))


def equation(canvas: Canvas, terms: Sequence[Term], box: Box, size: float) -> list[Box]:
    """Draws the terms as big as fits, and returns where each one is."""
    size = equation_size(terms, box, size)
    x = box.centre[0] - ems(terms) * size / 2
    places, since = [], len(canvas.writings)
    for term in terms:
        place = Box(x, box.centre[1] - size * 0.6, term.ems * size, size * 1.2)
        if term.op is not None:
            write_sign(canvas, term.op, term.text, place, size)
        elif term.is_fraction:
            write_fraction(canvas, term, place, size)
        elif not term.room:
            canvas.text(term.text, place.inset(-0.5, 0), size, term.colour)
        places.append(place)
        x = place.right + _SPACE * size
    canvas.read_as(since, " ".join(term.text for term in terms if term.text))
    return places
