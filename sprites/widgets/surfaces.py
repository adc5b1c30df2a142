"""What widgets are made of: raised plates with a lip, a sheen and a soft shadow."""

from functools import lru_cache

from sprites.engine.group import Group, Placed, group
from sprites.engine.shapes import plate_art
from sprites.engine.svg import svg
from sprites.theme import DEEP_GOLD, HIGHLIGHT, INK, PAPER, WHITE, darker, mix

_LIPS = {PAPER: "#C9BBD0", WHITE: "#C9BBD0", HIGHLIGHT: DEEP_GOLD}
# A shadow of a greater area is painted at half size: stretching softens it, and saves memory.
_SMALL_SHADOW = 6000
_SHEEN_W, _SHEEN_H = 64, 32


def lip_colour(fill: str) -> str:
    return _LIPS.get(fill) or darker(fill, 0.36)


def shadow(w: float, h: float, radius: float, drop: float = 3) -> Placed:
    """For a plate of this size, centred on (0, 0)."""
    share = 1 if w * h < _SMALL_SHADOW else 0.5
    art = plate_art(round(w * share), round(h * share), INK, radius * share)
    return Placed(art, 0, drop, w / max(1, art.w), h / max(1, art.h), 0.24)


def _sheen(w: float, h: float, fill: str, radius: float, top: float) -> Placed:
    """Light along the top. It fades out short of the corners, so one texture suits any plate."""
    light = "#FFE98F" if fill == HIGHLIGHT else mix(fill, WHITE, 1 if fill == PAPER else 0.14)
    art = svg("ui/sheen", 1, ((WHITE, light),))
    return Placed(art, 0, top + 0.5, (w - radius * 0.7) / _SHEEN_W, min(h * 0.55, 60) / _SHEEN_H)


@lru_cache(maxsize=256)
def raised(w: float, h: float, fill: str, radius: float, lip: float, under: str = "") -> Group:
    """A plate that stands up from the screen. Its height includes the lip, coloured `under`."""
    radius = min(radius, w / 2, (h - lip) / 2)
    parts = [
        shadow(w, h, radius, min(3, lip)),
        Placed(plate_art(w, h, fill, radius, under or lip_colour(fill), 0, lip)),
    ]
    if w > 2.4 * radius:
        parts.append(_sheen(w, h - lip, fill, radius, -h / 2))
    return group(parts)
