"""A woven mat, carved teak and a batik cloth in its frame, each from one small tile."""

from functools import lru_cache

from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group
from sprites.engine.shapes import plate
from sprites.engine.svg import Swaps, svg
from sprites.rummy21.colours import GOLD, TEAK, TEAK_DARK
from sprites.widgets.surfaces import raised

_CLOTH, _BATIK = "#0B4A3F", (("#8F9BFF", "#7FE0B0"),)


def mat(canvas: Canvas, box: Box) -> None:
    # A small gradient, stretched over the box. It laps, as its texture is rounded to whole pixels.
    wash = svg("rummy21/mat", 4)
    canvas.placed.append(Placed(wash, *box.centre, (box.w + 8) / wash.w, (box.h + 6) / wash.h))
    canvas.put(_tiled("weave", box.w, box.h, 1), box.centre)


def rail(canvas: Canvas, box: Box) -> None:
    canvas.put(_tiled("rail", box.w, box.h, box.h / 20), box.centre)


def cloth(canvas: Canvas, box: Box) -> None:
    """Deep green, in a frame of teak with a line of gold."""
    plate(canvas, box, TEAK, 24, TEAK_DARK, 1.5)
    plate(canvas, box.inset(4), _CLOTH, 20, GOLD, 1.5)
    canvas.put(_tiled("batik", box.w - 20, box.h - 20, 1, _BATIK), box.centre)


def signboard(canvas: Canvas, box: Box, crest_w: float) -> None:
    """A teak board with a line of gold, and a carved crest that stands above the box."""
    canvas.put(svg("rummy21/crest", round(crest_w) / 160), box.at(0.5, 0))
    canvas.put(raised(box.w, box.h, TEAK, 20, 5, TEAK_DARK), box.centre)
    plate(canvas, box.cut_bottom(5)[1].inset(4), TEAK_DARK, 16, GOLD, 2)


@lru_cache(maxsize=32)
def _tiled(name: str, w: float, h: float, times: float, swaps: Swaps = ()) -> Group:
    """A whole number of tiles, stretched to fit. They lap a little, so that no seam shows."""
    tile = svg(f"rummy21/{name}", times, swaps)
    across, down = max(1, round(w / tile.w)), max(1, round(h / tile.h))
    return group(
        Placed(tile, *cell.centre, (cell.w + 1) / tile.w, cell.h / tile.h)
        for cell in Box.around((0, 0), w, h).grid(across * down, across)
    )
