"""How much room a picture takes."""

from sprites.engine.art import Art
from sprites.engine.group import Picture


def reach(picture: Picture) -> float:
    """How far it goes above or below its pivot, whichever is more, when nothing is turned."""
    return max(map(abs, _heights(picture)), default=0)


def _heights(picture: Picture) -> list[float]:
    if isinstance(picture, Art):
        return [picture.offset[1] + side * picture.h / 2 for side in (-1, 1)]
    return [each.y + y * each.stretch_y for each in picture.placed for y in _heights(each.art)]
