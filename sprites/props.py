"""Things that stand in the sky or on the ground. Each is centred, and fills a square of `size`."""

from sprites.engine.art import Art
from sprites.engine.svg import svg, view_box


def goal_star(size: float) -> Art:
    """The star in the sky. Its face sets it apart from the stars that are counted."""
    return _fitted("star_golden", size)


def pale_star(size: float) -> Art:
    return _fitted("star", size)


def cactus(size: float) -> Art:
    return _fitted("cactus", size)


def cactus_island(size: float) -> Art:
    """A cactus on a rock that floats."""
    return _fitted("cactus_island", size)


def kite(size: float) -> Art:
    """Unlike the others, its pivot is the middle of its sail, as its tail trails to one side."""
    return svg("props/kite", size / 44)


def coin(size: float) -> Art:
    return _fitted("coin", size)


def crown(size: float) -> Art:
    return _fitted("crown", size)


def chest(size: float) -> Art:
    return _fitted("chest", size)


def _fitted(name: str, size: float) -> Art:
    _left, _top, w, h = view_box(f"props/{name}")
    return svg(f"props/{name}", size / max(w, h))._replace(offset=(0, 0))
