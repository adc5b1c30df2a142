"""Works out the sum that is drawn on the screen, as a child must, with none of the game's maths."""

import operator
import re
from fractions import Fraction

from scenes.engine.i18n import decimal_mark

_NUMBER = r"−?\d[\d.,'’\u00a0\u202f]*(?:/\d+|%)?"
_OPEN_SUM = re.compile(rf"({_NUMBER}) ([^\s/]+) ({_NUMBER})(?: =(?: \?| [^\W\d]+)?)?")
_SIGNS = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "·": operator.mul,
    "÷": operator.truediv,
    ":": operator.truediv,
}


def _equations(ui):
    """Each is written term by term, and its first term carries the reading of them all."""
    lines = []
    for writing in ui.writings:
        if writing.reading:
            lines.append([writing.text])
        elif writing.reading == "":
            lines[-1].append(writing.text)
    return [" ".join(terms) for terms in lines]


def _value(text):
    plain = re.sub(rf"[^\d−/{decimal_mark()}]", "", text).replace(decimal_mark(), ".")
    return Fraction(plain.replace("−", "-")) / (100 if text.endswith("%") else 1)


def shown_answer(ui):
    """The result and the remainder of the one sum that waits for its answer."""
    sums = {found.groups() for line in _equations(ui) if (found := _OPEN_SUM.fullmatch(line))}
    assert len(sums) == 1, f"no one open sum among {_equations(ui)}"
    first, sign, second = sums.pop()
    if ui.control("field1"):
        return divmod(int(_value(first)), int(_value(second)))
    # A word in the sign's place is the "of" in "3/4 of 12".
    result = _SIGNS.get(sign, operator.mul)(_value(first), _value(second))
    return result.numerator if result.denominator == 1 else result, 0
