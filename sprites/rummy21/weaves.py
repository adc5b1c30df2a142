"""A woven mat, a carved teak rail and a cloth with a patterned hem, each from one small tile."""

from collections.abc import Callable

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.pen import Pen, arc, curve, spikes
from sprites.engine.shapes import solid
from sprites.rummy21.colours import GOLD, INDIGO, MADDER, STRAW, TEAK, TEAK_DARK, TEAK_LIGHT
from sprites.theme import PAPER, darker, lighter, mix

HEM = 14
_STRIPS, _STRIP = 4, 9

Tile = Callable[[Pen], None]


def mat(canvas: Canvas, box: Box) -> None:
    side = _STRIPS * _STRIP
    canvas.put(Art(_paint_tiled, box.w + 2, box.h + 2, (_twill, side, side, False)), box.centre)


def rail(canvas: Canvas, box: Box) -> None:
    canvas.put(Art(_paint_tiled, box.w + 2, box.h, (_vine, box.h * 3, box.h, False)), box.centre)


def cloth(canvas: Canvas, box: Box, upright: bool) -> None:
    """Draws the cloth, with its hem along the top or, if `upright`, down the left side."""
    canvas.put(solid(box.w + 2, box.h + 2, INDIGO), box.centre)
    hem = (box.cut_left if upright else box.cut_top)(HEM)[0].inset(-1)
    canvas.put(Art(_paint_tiled, hem.w, hem.h, (_ikat, 2 * HEM + 4, HEM + 2, upright)), hem.centre)


def _paint_tiled(size: Size, draw: Tile, w: float, h: float, upright: bool) -> pygame.Surface:
    pen = Pen(Size(w, h, size.scale), TEAK, 36)
    draw(pen)
    tile = pygame.Surface(Size(w, h, size.scale).pixels)
    tile.blit(pen.finish())
    if upright:
        tile = pygame.transform.rotate(tile, 90)
    image = pygame.Surface(size.pixels)
    columns, rows = range(0, image.width, tile.width), range(0, image.height, tile.height)
    image.fblits([(tile, (x, y)) for x in columns for y in rows])
    return image


def _twill(pen: Pen) -> None:
    """Pandan strips, over two and under two."""
    pen.rect(mix(STRAW, TEAK, 0.26), 0, 0, 37, 37)
    along, across = lighter(STRAW, 0.2), mix(STRAW, TEAK_LIGHT, 0.2)
    for line in range(_STRIPS):
        for start in (line - _STRIPS, line):
            a, b = start * _STRIP, line * _STRIP
            pen.rect(along, a + 0.4, b + 0.4, 2 * _STRIP - 0.8, _STRIP - 0.8, 1.5)
            pen.rect(lighter(along, 0.3), a + 2, b + 2.5, 2 * _STRIP - 4, 1)
            pen.rect(across, b + 0.4, a + _STRIP + 0.4, _STRIP - 0.8, 2 * _STRIP - 0.8, 1.5)


def _vine(pen: Pen) -> None:
    pen.rect(TEAK, 0, 0, 37, 13)
    pen.rect(TEAK_DARK, 0, 1.6, 37, 8.8)
    pen.rect(TEAK_LIGHT, 0, 0, 37, 0.7)
    for x, way in ((0, 1), (18, -1)):
        pen.line(TEAK_LIGHT, curve((x, 6), (x + 9, 6 - way * 7), (x + 18, 6)), 1.1)
        pen.line(TEAK_LIGHT, arc(x + 9, 6 + way, 2.7, 2.4, -90 * way, 200 * way), 1)
        pen.circle(GOLD, x + 9, 6 + way, 0.9)
        for leaf in (3, 15):
            pen.ellipse(TEAK_LIGHT, x + leaf, 6 + way * 2, 1.8, 0.9)


def _ikat(pen: Pen) -> None:
    pen.rect(GOLD, 0, 0, 37, 19)
    pen.rect(MADDER, 0, 1.6, 37, 14.8)
    for colour, reach in ((GOLD, 7), (darker(MADDER), 4.6), (PAPER, 2)):
        pen.polygon(colour, spikes(9, 9, reach, reach * 1.25, 2))
    pen.polygon(GOLD, spikes(27, 9, 5.5, 2, 4))
