"""A sum on one line, with each operation in its own badge."""

from collections.abc import Sequence
from typing import NamedTuple

from game.maths.cards import Op
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import width
from sprites.maths.cards import badge
from sprites.theme import INK

_BADGE, _SPACE = 1.08, 0.2


class Term(NamedTuple):
    """With `op`, the text is its sign. With `room`, it leaves that many ems blank.

    `pad` is more space on each side, in ems, which a word needs among numbers.
    """

    text: str
    colour: str = INK
    op: Op | None = None
    room: float = 0
    pad: float = 0

    @property
    def ems(self) -> float:
        return self.room or (width(self.text) if self.op is None else _BADGE) + 2 * self.pad


def _ems(terms: Sequence[Term]) -> float:
    return sum(term.ems for term in terms) + _SPACE * (len(terms) - 1)


def equation_size(terms: Sequence[Term], box: Box, size: float) -> int:
    return int(min(size, box.w / _ems(terms), box.h / 1.15))


def equation(canvas: Canvas, terms: Sequence[Term], box: Box, size: float) -> list[Box]:
    """Draws the terms as big as fits, and returns where each one is."""
    size = equation_size(terms, box, size)
    x = box.centre[0] - _ems(terms) * size / 2
    places, since = [], len(canvas.writings)
    for term in terms:
        place = Box(x, box.centre[1] - size * 0.6, term.ems * size, size * 1.2)
        if term.op is not None:
            canvas.put(badge(term.op, term.text, round(size * _BADGE)), place.centre)
        elif not term.room:
            canvas.text(term.text, place.inset(-0.5, 0), size, term.colour)
        places.append(place)
        x = place.right + _SPACE * size
    # The signs are pictures, which a screen reader would pass over.
    canvas.read_as(since, " ".join(term.text for term in terms if term.text))
    return places
