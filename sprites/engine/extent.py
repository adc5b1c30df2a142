"""How much room a picture takes."""

from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture


def reach(picture: Picture) -> float:
    """How far it goes above or below its pivot, whichever is more, when nothing is turned."""
    return max((abs(y) for _x, y in _corners(picture)), default=0)


def bounds(picture: Picture) -> Box:
    """The box that it fills about its pivot, when nothing is turned."""
    xs, ys = zip(*_corners(picture), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _corners(picture: Picture) -> list[Point]:
    if isinstance(picture, Art):
        x, y = picture.offset
        return [(x + side * picture.w / 2, y + side * picture.h / 2) for side in (-1, 1)]
    return [
        (each.x + x * each.stretch_x, each.y + y * each.stretch_y)
        for each in picture.placed
        for x, y in _corners(each.art)
    ]
