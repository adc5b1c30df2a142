"""Plain shapes: plates, discs and bars."""

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas, paint_solid
from sprites.engine.pen import Pen


def plate_art(
    w: float,
    h: float,
    fill: str | None,
    radius: float,
    rim: str = "",
    thick: float = 0,
    lip: float = 0,
) -> Art:
    """A rounded rectangle. `rim` colours its outline and the `lip` under it. No fill is hollow."""
    radius = min(radius, w / 2, (h - lip) / 2)
    return Art(paint_plate, round(w, 1), round(h, 1), (fill, round(radius, 1), rim, thick, lip))


def plate(
    canvas: Canvas,
    box: Box,
    fill: str | None,
    radius: float = 16,
    rim: str = "",
    thick: float = 0,
    lip: float = 0,
) -> None:
    canvas.put(plate_art(box.w, box.h, fill, radius, rim, thick, lip), box.centre)


def paint_plate(
    size: Size, fill: str | None, radius: float, rim: str, thick: float, lip: float
) -> pygame.Surface:
    # Only the corners need a pen: the straight runs between them are stretched from its middle.
    full_w, full_h = size.pixels
    ends = 2 * round((max(radius, thick) + lip) * size.scale) + 5
    w, h = min(full_w, ends), min(full_h, ends)
    pen = Pen(Size(w / size.scale, h / size.scale, size.scale), rim or fill or "", w)
    corner, border, under = radius * size.scale, round(thick * size.scale), round(lip * size.scale)
    if rim:
        pen.rect(rim, 0, 0, w, h, corner)
    inner = w - 2 * border, h - 2 * border - under
    pen.rect(fill or pen.clear, border, border, *inner, max(0, corner - border))
    small = pen.finish()
    image = pygame.Surface((full_w, full_h), pygame.SRCALPHA)
    for x, across, to_x, to_w in _slices(w, full_w):
        for y, down, to_y, to_h in _slices(h, full_h):
            if across and down:
                piece, place = small.subsurface(x, y, across, down), (to_x, to_y, to_w, to_h)
                pygame.transform.scale(piece, (to_w, to_h), image.subsurface(place))
    return image


def _slices(small: int, full: int) -> list[tuple[int, int, int, int]]:
    head, tail = small // 2, small - small // 2 - 1
    middle = head, 1, head, full - head - tail
    return [(0, head, 0, head), middle, (head + 1, tail, full - tail, tail)]


def solid(w: float, h: float, colour: str) -> Art:
    return Art(paint_solid, w, h, (colour,))


def disc(diameter: float, colour: str) -> Art:
    return plate_art(diameter, diameter, colour, diameter)
