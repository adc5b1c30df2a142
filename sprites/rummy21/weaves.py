"""A woven mat, carved teak and a batik cloth with a patterned hem, each from one small tile."""

from functools import lru_cache

from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.rummy21.colours import GOLD, TEAK, TEAK_DARK
from sprites.widgets.surfaces import raised

HEM = 14


def mat(canvas: Canvas, box: Box) -> None:
    _wash(canvas, "mat", box)
    canvas.put(_tiled("weave", box.w, box.h, 1), box.centre)


def rail(canvas: Canvas, box: Box) -> None:
    canvas.put(_tiled("rail", box.w, box.h, box.h / 20), box.centre)


def cloth(canvas: Canvas, box: Box, upright: bool) -> None:
    """Draws the cloth, with its hem along the top or, if `upright`, down the left side."""
    _wash(canvas, "cloth", box)
    canvas.put(_tiled("batik", box.w, box.h, 1), box.centre)
    hem = (box.cut_left if upright else box.cut_top)(HEM)[0].inset(-1)
    band = _tiled("hem", max(hem.w, hem.h), HEM + 2, 1)
    canvas.put(band, hem.centre, angle=90 * upright)


def signboard(canvas: Canvas, box: Box, crest_w: float) -> None:
    """A teak board with a line of gold, and a carved crest that stands above the box."""
    canvas.put(svg("rummy21/crest", round(crest_w) / 160), box.at(0.5, 0))
    canvas.put(raised(box.w, box.h, TEAK, 20, 5, TEAK_DARK), box.centre)
    plate(canvas, box.cut_bottom(5)[1].inset(4), TEAK_DARK, 16, GOLD, 2)


def _wash(canvas: Canvas, name: str, box: Box) -> None:
    """A small gradient, stretched over the box."""
    art = svg(f"rummy21/{name}")
    canvas.placed.append(Placed(art, *box.centre, (box.w + 2) / art.w, (box.h + 2) / art.h))


@lru_cache(maxsize=32)
def _tiled(name: str, w: float, h: float, times: float) -> Group:
    """A whole number of tiles, stretched to fit. They lap a little, so that no seam shows."""
    tile = svg(f"rummy21/{name}", times)
    across, down = max(1, round(w / tile.w)), max(1, round(h / tile.h))
    return group(
        Placed(tile, *cell.centre, (cell.w + 1) / tile.w, cell.h / tile.h)
        for cell in Box.around((0, 0), w, h).grid(across * down, across)
    )
