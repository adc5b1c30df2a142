"""What widgets are made of: raised plates with a lip, a sheen and a soft shadow."""

from functools import lru_cache

from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group
from sprites.engine.shapes import plate, plate_art
from sprites.engine.svg import svg
from sprites.theme import DEEP_GOLD, HIGHLIGHT, INK, PANEL, PAPER, WHITE, mix

_SHADE = "#2A1250"
_LIPS = {PAPER: "#C9BBD0", WHITE: "#C9BBD0", INK: "#0E1126", HIGHLIGHT: DEEP_GOLD}
# The sheens are files of these widths, all with corners of this radius.
_SHEENS, _SHEEN_CORNER = (32, 48, 72, 108, 162, 243), 16


def lip_colour(fill: str) -> str:
    return _LIPS.get(fill) or mix(fill, _SHADE, 0.38)


def shadow(w: float, h: float, radius: float, drop: float = 3) -> Placed:
    """For a plate of this size, centred on (0, 0). Only its foot shows, so only that is painted."""
    foot = min(h, 2 * radius + drop)
    return Placed(plate_art(w, foot, INK, radius), 0, (h - foot) / 2 + drop, alpha=0.24)


def _sheen(w: float, fill: str, radius: float, top: float) -> Placed:
    """Light along the top. Stretching widens its corners, which keeps it inside the plate's."""
    light = "#FFE88C" if fill == HIGHLIGHT else mix(fill, WHITE, 1 if fill == PAPER else 0.14)
    times = radius / _SHEEN_CORNER
    across = max((each for each in _SHEENS if each * times <= w), default=_SHEENS[0])
    art = svg(f"ui/sheen_{across}", 1, ((WHITE, light),))
    return Placed(art, 0, top + 1, (w - 2) / across, times)


@lru_cache(maxsize=256)
def raised(w: float, h: float, fill: str, radius: float, lip: float, under: str = "") -> Group:
    """A plate that stands up from the screen. Its height includes the lip, coloured `under`."""
    radius = min(radius, w / 2, (h - lip) / 2)
    body = Placed(plate_art(w, h, fill, radius, under or lip_colour(fill), 0, lip))
    return group([shadow(w, h, radius, min(3, lip)), body, _sheen(w, fill, radius, -h / 2)])


def draw_board(canvas: Canvas, box: Box) -> None:
    """A dark board in a cream frame, for white words. The box is centred on (0, 0)."""
    canvas.placed.append(shadow(box.w, box.h, 30, 8))
    plate(canvas, box.inset(0, -2).moved(0, 2), PAPER, 30, lip_colour(PAPER), 0, 4)
    inside = box.inset(4)
    plate(canvas, inside, PANEL, 26)
    canvas.placed.append(_sheen(inside.w, PANEL, 26, inside.y))
