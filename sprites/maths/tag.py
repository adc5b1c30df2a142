"""The plate that hangs under a basket, with its number or its sum."""

from functools import lru_cache

from game.maths.cards import Op
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, group
from sprites.engine.shapes import plate
from sprites.maths.equation import Term, ems, equation
from sprites.theme import HIGHLIGHT, PAPER, darker

_OPS = dict(zip("+−×÷", Op, strict=True)) | {"·": Op.MULTIPLY, ":": Op.DIVIDE}
# Shares of the height.
_DIGITS, _RIM, _LIP, _CORNER = 0.74, 0.075, 0.06, 0.32


def _terms(text: str) -> list[Term]:
    return [Term(word, op=_OPS.get(word)) for word in text.split(" ")]


def tag_width(text: str, height: float) -> int:
    return round(height * max(1.1, ems(_terms(text)) * _DIGITS + 0.46))


@lru_cache(maxsize=128)
def number_tag(text: str, height: float, colour: str, glowing: bool = False) -> Group:
    """A cream plate with a rim of this colour, as wide as "56" or "7 × 8" needs."""
    canvas = Canvas(0, 0)
    box = canvas.box.inset(-tag_width(text, height) / 2, -height / 2)
    rim, lip, corner = height * _RIM, height * _LIP, height * _CORNER
    if glowing:
        plate(canvas, box.inset(-1.5 * rim), HIGHLIGHT, corner + 1.5 * rim)
    plate(canvas, box, PAPER, corner, darker(colour, 0.1), rim, lip)
    equation(canvas, _terms(text), box.moved(0, -lip / 4), height * _DIGITS)
    return group(canvas.placed)
