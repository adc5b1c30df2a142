"""Cards, their backs, and the badge of each operation."""

from functools import lru_cache

from game.maths.cards import Op
from game.progress.player import CardBack
from sprites.engine.art import Art
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import line_art, width
from sprites.engine.svg import svg
from sprites.theme import INK

SHAPE = 1.4
# In the units of the files.
_WIDTH, _BADGE = 82, 40
_NUMERAL, _NUMERAL_ROOM = 58, 58
_SIGNS = {"+": "plus", "−": "minus", "×": "cross", "·": "dot", "÷": "obelus", ":": "colon"}


@lru_cache(maxsize=64)
def badge(op: Op, sign: str, size: float) -> Group:
    """The operation's shape, with its sign on it."""
    names = f"cards/badge_{op.name.lower()}", f"cards/sign_{_SIGNS[sign]}"
    return group(Placed(svg(name, size / _BADGE)) for name in names)


@lru_cache(maxsize=256)
def face(op: Op, number: str, sign: str, w: float, glowing: bool = False) -> Group:
    """A card's face, `w` wide. Its shadow and its glow reach a little further."""
    times = round(w) / _WIDTH
    size = min(_NUMERAL, _NUMERAL_ROOM / width(number)) * times
    parts = [
        Placed(svg(f"cards/face_{op.name.lower()}", times)),
        Placed(badge(op, sign, 43 * times), 0, -28 * times),
        Placed(line_art(number, round(size), INK), 0, 21 * times),
    ]
    return group([Placed(svg("cards/glow", times)), *parts] if glowing else parts)


def back(w: float, design: CardBack = CardBack.PLAIN) -> Art:
    return svg(f"cards/back_{design.value}", round(w) / _WIDTH)
