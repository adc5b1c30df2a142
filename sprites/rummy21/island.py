"""A sketch map of Bali."""

from sprites.engine.group import Picture, Placed, group, sized
from sprites.engine.lettering import line_art
from sprites.engine.svg import svg
from sprites.theme import INK


def island(w: float) -> Picture:
    """It is two thirds as high as it is wide."""
    parts = Placed(svg("rummy21/island")), Placed(line_art("Bali", 30, INK), 27, 3)
    return sized(group(parts), round(w) / 300)
