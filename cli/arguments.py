"""Argument types that several commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise ArgumentTypeError(f"{text!r:.40} is not a whole number") from None
        if not least <= number <= most:
            raise ArgumentTypeError(f"{text:.40} is not between {least:,} and {most:,}")
        return number

    return read
