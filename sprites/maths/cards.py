"""Cards, their backs, and the badge of each operation."""

from functools import lru_cache

from game.maths.cards import Op
from game.progress.player import CardBack
from sprites.engine.art import Art
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import line_art, width
from sprites.engine.svg import svg
from sprites.maths.equation import fraction, fraction_width
from sprites.theme import INK, OP_COLOURS

SHAPE = 1.4
# In the units of the files.
_WIDTH, _BADGE = 82, 40
_NUMERAL, _NUMERAL_ROOM = 58, 58
_SIGNS = {"+": "plus", "−": "minus", "×": "cross", "·": "dot", "÷": "obelus", ":": "colon"}


@lru_cache(maxsize=64)
def badge(op: Op, sign: str, size: float) -> Group:
    """The operation's shape, with its sign on it."""
    return emblem_badge(op, _SIGNS[sign], size)


def emblem_badge(op: Op, emblem: str, size: float) -> Group:
    names = f"cards/badge_{op.name.lower()}", f"cards/sign_{emblem}"
    return group(Placed(svg(name, size / _BADGE)) for name in names)


@lru_cache(maxsize=256)
def face(op: Op, number: str, sign: str, w: float, glowing: bool = False) -> Group:
    """A card's face, `w` wide. Its shadow and its glow reach a little further."""
    times = round(w) / _WIDTH
    return _face(op, _SIGNS[sign], [_numeral(number, _NUMERAL, 21, times)], times, glowing)


@lru_cache(maxsize=64)
def share_face(number: str, sign: str, w: float, glowing: bool = False) -> Group:
    """Reads down as "48 ÷ the balloon". With ÷ on its badge it would read as "÷ 48"."""
    times = round(w) / _WIDTH
    parts = [
        _numeral(number, 36, 11, times),
        Placed(line_art(sign, round(34 * times), OP_COLOURS[Op.DIVIDE]), -11 * times, 36 * times),
        Placed(svg("cards/balloon", 0.85 * times), 10 * times, 36 * times),
    ]
    return _face(Op.DIVIDE, "share", parts, times, glowing)


@lru_cache(maxsize=64)
def fraction_face(text: str, of: str, w: float, glowing: bool = False) -> Group:
    times = round(w) / _WIDTH
    word = min(19, 25 / width(of))
    size = min(27, (_NUMERAL_ROOM - 4 - width(of) * word) / fraction_width(text))
    left, right = fraction_width(text) * size, width(of) * word
    parts = [
        Placed(fraction(text, round(size * times)), -(right + 3) / 2 * times, 21.5 * times),
        Placed(_word(of, word * times), (left + 3) / 2 * times, 20.5 * times),
    ]
    return _face(Op.MULTIPLY, "pie", parts, times, glowing)


@lru_cache(maxsize=64)
def percent_face(text: str, of: str, w: float, glowing: bool = False) -> Group:
    times = round(w) / _WIDTH
    parts = [_numeral(text, 36, 12, times), Placed(_word(of, 19 * times), 0, 35 * times)]
    return _face(Op.MULTIPLY, "percent", parts, times, glowing)


def _numeral(text: str, largest: float, y: float, times: float) -> Placed:
    size = min(largest, _NUMERAL_ROOM / width(text)) * times
    return Placed(line_art(text, round(size), INK), 0, y * times)


def _word(text: str, size: float) -> Art:
    return line_art(text, round(size), OP_COLOURS[Op.MULTIPLY])


def _face(op: Op, emblem: str, writing: list[Placed], times: float, glowing: bool) -> Group:
    parts = [
        Placed(svg(f"cards/face_{op.name.lower()}", times)),
        Placed(emblem_badge(op, emblem, 43 * times), 0, -28 * times),
        *writing,
    ]
    return group([Placed(svg("cards/glow", times)), *parts] if glowing else parts)


def back(w: float, design: CardBack = CardBack.PLAIN) -> Art:
    return svg(f"cards/back_{design.value}", round(w) / _WIDTH)
