"""The sky, the hills and what grows on them."""

from math import sin, tau

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc
from sprites.theme import (
    FESTIVE,
    GRASS,
    INK,
    SKY_BOTTOM,
    SKY_TOP,
    WHITE,
    lighter,
)

# Across, down and width, as shares of the sky.
_CLOUDS = ((0.1, 0.42, 0.8), (0.52, 0.3, 1.0), (0.92, 0.5, 0.9), (0.33, 0.72, 0.55))
_HILL_TILE = 420


def sky(canvas: Canvas) -> None:
    gradient(canvas, canvas.box, SKY_TOP, SKY_BOTTOM, bands=96, pace=1.4)


def gradient(canvas: Canvas, box: Box, top: str, bottom: str, bands: int, pace: float) -> None:
    """Fills the box with bands of colour. At a `pace` over 1, they reach `bottom` early."""
    canvas.put(Art(_paint_gradient, box.w + 2, box.h + 2, (top, bottom, bands, pace)), box.centre)


def _paint_gradient(size: Size, top: str, bottom: str, bands: int, pace: float) -> pygame.Surface:
    image = pygame.Surface(size.pixels)
    w, h = image.size
    for band in range(bands):
        colour = pygame.Color(top).lerp(bottom, min(1, band / bands * pace))
        image.fill(colour, (0, h * band // bands, w, h // bands + 1))
    return image


def landscape(canvas: Canvas, box: Box, hill: float, below: float = 0) -> None:
    """Clouds in the box, and hills along its bottom that run on for `below`."""
    for across, down, share in _CLOUDS:
        w = round(min(120, box.w / 4) * share)
        canvas.put(drawing(_draw_cloud, w, w * 0.56, edge=WHITE), box.at(across, down))
    tile = Art(_paint_hills, _HILL_TILE + 4, hill + below, (hill,))
    for left in range(round(box.x), round(box.right), _HILL_TILE):
        canvas.put(tile, (left + _HILL_TILE / 2, box.bottom + (below - hill) / 2 + 1))


def _draw_cloud(pen: Pen) -> None:
    colour = WHITE + "B8"
    for x, y, radius in ((19, 38, 17), (45, 27, 26), (72, 32, 18), (86, 42, 13)):
        pen.circle(colour, x, y, radius)
    pen.rect(colour, 19, 36, 67, 19)


def _paint_hills(size: Size, hill: float) -> pygame.Surface:
    far = lighter(GRASS, 0.42)
    pen = Pen(size, far)
    for colour, level, swing, shift in ((far, 0.3, 0.26, 3.4), (GRASS, 0.58, 0.16, 0.4)):
        ridge = [
            (x, hill * (level + swing * sin(tau * (x - 2) / _HILL_TILE + shift)))
            for x in range(0, _HILL_TILE + 12, 6)
        ]
        pen.polygon(colour, [*ridge, (size.w + 8, size.h + 1), (0, size.h + 1)])
    for index, x in enumerate(range(24, _HILL_TILE - 10, 47)):
        y = hill * (0.84 + 0.05 * sin(index * 2.4))
        for petal in arc(x, y, 2.6, 2.6, 0, 360)[:-1:8]:
            pen.circle(WHITE, *petal, 1.9)
        pen.circle(FESTIVE[index % 2], x, y, 1.6)
    return pen.finish()


def dashes(w: float) -> Art:
    return Art(_paint_dashes, w, 2)


def _paint_dashes(size: Size) -> pygame.Surface:
    image = pygame.Surface(size.pixels, pygame.SRCALPHA)
    for x in range(4, round(size.w), 16):
        image.fill(INK + "80", (x * size.scale, 0, 8 * size.scale, image.height))
    return image
