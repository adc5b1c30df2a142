"""For a setting that goes on to its next value at each press."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def after(value: object, values: Sequence[T]) -> T:
    """The next value. The first follows the last, and any value that is not among them."""
    place = next((place for place, each in enumerate(values) if each == value), -1)
    return values[(place + 1) % len(values)]
