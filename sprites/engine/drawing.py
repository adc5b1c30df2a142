"""Art that a function draws with a pen."""

from collections.abc import Callable, Hashable

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.pen import Pen

Draw = Callable[..., None]


def drawing(
    draw: Draw, w: float, h: float, *details: Hashable, edge: str, across: float | None = 100
) -> Art:
    """The art of `draw(pen, *details)`. `edge` and `across` are the pen's."""
    return Art(_paint, w, h, (draw, edge, across, *details))


def _paint(
    size: Size, draw: Draw, edge: str, across: float | None, *details: Hashable
) -> pygame.Surface:
    pen = Pen(size, edge, across)
    draw(pen, *details)
    return pen.finish()
