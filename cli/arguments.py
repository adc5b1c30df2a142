"""Argument types that several commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

# The most workers that Windows can wait on.
MAX_JOBS = 61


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


# Keywords of `add_argument`, for the commands that play bots against each other.
GAME_COUNT: dict[str, Any] = {"type": whole_number(1, 100_000_000), "metavar": "N"}
SEED: dict[str, Any] = {"type": whole_number(-(2**64), 2**64), "metavar": "S", "default": 0}
JOBS: dict[str, Any] = {"type": whole_number(1, MAX_JOBS), "metavar": "J"}
