"""A fast way to make the named tuples that a bot match needs by the million."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


def maker(kind: type[T]) -> Callable[[tuple[Any, ...]], T]:
    """`maker(kind)(fields)` is `kind(*fields)` at half the cost. It checks nothing."""
    return partial(tuple.__new__, kind)
