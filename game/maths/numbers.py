"""Exact numbers, and the decimal text in which saves, records and rooms hold them."""

import re
from fractions import Fraction

from game.errors import MalformedError

Number = int | Fraction

_DECIMAL_TEXT = re.compile(r"(?!-0$)-?(0|[1-9][0-9]{0,14})(\.[0-9]{0,8}[1-9])?")
_MOST_PLACES = 9


def simplest(value: Number) -> Number:
    """An int, if it is whole."""
    return value.numerator if value.denominator == 1 else value


def decimal_places(value: Number) -> int:
    """Raises ValueError for a number such as a third, which has no decimal form."""
    for places in range(_MOST_PLACES + 1):
        if 10**places % value.denominator == 0:
            return places
    raise ValueError(f"{value} needs more than {_MOST_PLACES} decimal places")


def decimal_text(value: Number) -> str:
    """With no trailing zeros, such as "56", "-3" and "0.25"."""
    places = decimal_places(value)
    whole, part = divmod(int(abs(value) * 10**places), 10**places)
    sign = "-" if value < 0 else ""
    return f"{sign}{whole}.{part:0{places}}" if places else f"{sign}{whole}"


def parse_number(text: object) -> Number:
    if not isinstance(text, str) or not _DECIMAL_TEXT.fullmatch(text):
        raise MalformedError(f'{text!r:.40} is not a number: write one as "56", "-3" or "0.25"')
    return simplest(Fraction(text))
