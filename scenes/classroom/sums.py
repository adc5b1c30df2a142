"""Sums that read from the back row: dark, close-set, and on two lines rather than smaller."""

from collections.abc import Sequence
from functools import lru_cache

from game.maths.exact import AnySum
from game.maths.sums import Sum
from scenes.engine.i18n import _, number
from scenes.engine.notation import remainder_mark, sum_terms, sum_text
from sprites.engine.box import Box, Point
from sprites.engine.lettering import LINE
from sprites.engine.projection import SUM_SIZE, is_projected
from sprites.engine.ui import Ui
from sprites.maths.equation import Term, write_fraction, write_sign
from sprites.theme import INK, QUIET

_SPACE, _ROUND_A_WORD = 0.1, 0.16
# The height of a line, for each unit of size. Digits have no tails, so lines can be close.
PITCH = 1.18
_LARGEST = 60
# How much of its plate's width a sum takes.
_FILLED = 0.88
# A wider space, before what is not part of the number.
_BREATH = Term("", room=0.08)


def close_ems(terms: Sequence[Term]) -> float:
    words = sum(term.text.isalpha() for term in terms)
    return sum(term.ems for term in terms) + _SPACE * (len(terms) - 1) + _ROUND_A_WORD * words


def _halves(sum_: AnySum, solved: bool) -> tuple[list[Term], list[Term]]:
    asked = sum_terms(sum_.score, sum_.card, False)
    if not solved:
        return asked, [Term("="), Term("?")]
    if isinstance(sum_, Sum) and sum_.goes_below_zero:
        return asked, [_BREATH, Term(_("Pop!"))]
    result = [Term("="), Term(number(sum_.result))]
    if sum_.remainder:
        result += [Term(remainder_mark()), Term(str(sum_.remainder))]
    return asked, result


def width_needed(sums: Sequence[AnySum], lines: int) -> float:
    """For the widest of the sums, with its result, at the projector's size."""
    return SUM_SIZE * max(_widths(each, _("Pop!"))[lines - 1] for each in sums)


@lru_cache(maxsize=512)
def _widths(sum_: AnySum, language: str) -> tuple[float, float]:
    """On one line and on two. `language` is a sample of it, so that a change measures afresh."""
    asked, result = _halves(sum_, True)
    return close_ems(asked + result), max(close_ems(asked), close_ems(result))


def _size(ui: Ui, box: Box, sums: Sequence[AnySum], lines: int) -> float:
    """It leaves a margin, unless a projector's digits would be too small for that."""
    edge_to_edge = box.w * SUM_SIZE / width_needed(sums, lines)
    least = min(SUM_SIZE, edge_to_edge) if is_projected(ui) else 0
    return min(_LARGEST, max(least, edge_to_edge * _FILLED), box.h / PITCH / lines)


def draw_sum(ui: Ui, box: Box, sum_: AnySum, solved: bool, like: Sequence[AnySum] = ()) -> None:
    """On one line or two, whichever is bigger, and at one size with those that it is `like`.

    Solving it never moves what was asked.
    """
    asked, result = _halves(sum_, solved)
    on_one, on_two = (_size(ui, box, like or [sum_], lines) for lines in (1, 2))
    size = int(max(on_one, on_two) + 1e-6)
    x, y = box.centre
    if on_one >= on_two:
        _draw_from(ui, asked + result, x - width_needed([sum_], 1) / SUM_SIZE * size / 2, y, size)
    else:
        for terms, side in ((asked, -0.5), (result, 0.5)):
            draw_line(ui, terms, (x, y + side * PITCH * size), size)
    ui.descriptions.append(sum_text(sum_.score, sum_.card, solved))


def draw_terms(ui: Ui, box: Box, terms: Sequence[Term]) -> None:
    size = int(min(SUM_SIZE, box.w / close_ems(terms), box.h / PITCH))
    draw_line(ui, terms, box.centre, size)


def draw_line(ui: Ui, terms: Sequence[Term], centre: Point, size: int) -> list[Box]:
    """Returns where each term is."""
    return _draw_from(ui, terms, centre[0] - close_ems(terms) * size / 2, centre[1], size)


def _draw_from(ui: Ui, terms: Sequence[Term], x: float, y: float, size: int) -> list[Box]:
    places = []
    for term in terms:
        w = close_ems([term]) * size
        place = Box(x, y - size * LINE / 2, w, size * LINE)
        if term.op is not None:
            write_sign(ui, term.op, term.text, place, size)
        elif term.is_fraction:
            write_fraction(ui, term, place, size)
        elif term.text:
            ui.text(term.text, place.inset(-0.5, 0), size, QUIET if term.colour == QUIET else INK)
        places.append(place)
        x += w + _SPACE * size
    return places
