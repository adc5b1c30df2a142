"""Lays a widget out once, and from then on puts it in a frame as one group."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from sprites.engine.box import Box
from sprites.engine.canvas import Canvas, Writing
from sprites.engine.group import Group, Placed, group

Draw = Callable[..., object]


def stamp(canvas: Canvas, box: Box, draw: Draw, *details: Hashable) -> None:
    """Adds what `draw(canvas, box, *details)` would. That must depend on nothing else."""
    picture, writings = _laid_out(draw, round(box.w, 6), round(box.h, 6), details)
    x, y = box.centre
    canvas.placed.append(Placed(picture, x, y))
    canvas.writings += [each._replace(box=each.box.moved(x, y)) for each in writings]


@lru_cache(maxsize=256)
def _laid_out(
    draw: Draw, w: float, h: float, details: tuple[Hashable, ...]
) -> tuple[Group, list[Writing]]:
    canvas = Canvas(w, h)
    draw(canvas, Box.around((0, 0), w, h), *details)
    return group(canvas.placed), canvas.writings
