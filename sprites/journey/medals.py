"""A stop's three medals: a cup on a disc, a tick on a shield, and a chest on a hexagon."""

from game.progress.journey import Medal
from sprites.engine.group import Picture
from sprites.engine.svg import svg
from sprites.theme import HIGHLIGHT, INK, PALE_GOLD, PAPER

_DRAWN_SIZE = 100
_ENAMELS = "#D61F5C", "#0A8F76", "#6A3FD0"
_BLANK, _FAINT = "#E4E2F0", "#9A9CBA"
_UNEARNED = (
    *((colour, _BLANK) for colour in (*_ENAMELS, HIGHLIGHT, PAPER)),
    (PALE_GOLD, _FAINT),
    (INK, "#7C7FA3"),
)


def medal(kind: Medal, size: float, is_earned: bool = True) -> Picture:
    """It is centred, and fills a square of `size`. One not yet earned is a grey blank."""
    name = f"maps/medal_{kind.name.lower()}"
    return svg(name, size / _DRAWN_SIZE, () if is_earned else _UNEARNED)
