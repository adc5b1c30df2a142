"""The view from the table: Mount Agung at dawn, rice terraces, palms and a split gate.

It is made of small pieces, some repeated, so that no one of them is slow to paint.
"""

from collections.abc import Sequence
from math import cos, radians, sin, tau

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, curve
from sprites.rummy21.colours import BRICK, STONE, TEAK
from sprites.scenery import gradient
from sprites.theme import darker, lighter

_ZENITH, _HORIZON = "#8FD0F5", "#FFE9BF"
_MOUNTAIN = "#7C86BE"
_PALM = "#1F6F45"
_FIELDS = ("#A9D66B", "#BFE6E0", "#86C653", "#C9DF6A", "#6DB847")
# A tier of the gate: its width and its height, from the ground up.
_TIERS = ((46, 9), (39, 25), (32, 15), (25, 13), (18, 11), (11, 9))


def vista(canvas: Canvas, box: Box) -> None:
    h, (middle, _) = round(min(box.h, box.w * 0.55)), box.centre

    def stand(art: Art, x: float, above: float = 0) -> None:
        canvas.put(art, (x, box.bottom - above - art.h / 2 + 1))

    gradient(canvas, box, _ZENITH, _HORIZON, bands=48, pace=1.45)
    sun = drawing(_draw_sun, h * 0.4, h * 0.4, edge="#FFF3C9")
    stand(sun, middle - min(h * 1.15, box.w * 0.36), h * 0.32)
    stand(Art(_paint_mountain, min(h * 2.6, box.w), h * 0.52), middle, h * 0.24)
    across = max(1, round(box.w / (h * 2)))
    for tile in box.columns(across):
        stand(Art(_paint_terraces, round(tile.w + 2, 1), h * 0.36), tile.centre[0])
    for side in (-1, 1):
        for away, tall in ((1.22, 0.5), (1.5, 0.62), (2.1, 0.7), (2.38, 0.54)):
            if (away + tall * 0.4) * h < box.w / 2:
                palm = Art(_paint_palm, h * tall * 0.8, h * tall, (side < 0,))
                stand(palm, middle + side * away * h)
        stand(Art(_paint_gate, h * 0.42, h * 0.75, (side < 0,)), middle + side * h * 0.56)


def _draw_sun(pen: Pen) -> None:
    pen.circle("#FFF3C990", 50, 50, 49)
    pen.circle("#FFD35C", 50, 50, 33)


def _paint_mountain(size: Size) -> pygame.Surface:
    pen = Pen(size, _MOUNTAIN)

    def spread(points: Sequence[Point]) -> list[Point]:
        return [(x * size.w / 100, y * size.h / 100) for x, y in points]

    west, east = curve((0, 100), (30, 72), (45.5, 4)), curve((54, 6), (70, 72), (100, 100))
    pen.polygon(_MOUNTAIN, spread([*west, (48, 1), (50.5, 7), *east]))
    shade = [(50.5, 7), *east, (58, 100), (53, 66), (55, 48), (51, 32)]
    pen.polygon(darker(_MOUNTAIN, 0.16), spread(shade))
    for gully in ([(47, 12), (44, 40), (38, 66)], [(49, 26), (48, 50), (45, 74)]):
        pen.line(lighter(_MOUNTAIN, 0.22), spread(gully), size.h * 0.022)
    for left, right, y in ((27, 43, 52), (33, 47, 59), (59, 72, 42), (64, 78, 49)):
        pen.line(lighter(_HORIZON, 0.75), spread([(left, y), (right, y)]), size.h * 0.08)
    return pen.finish()


def _paint_terraces(size: Size) -> pygame.Surface:
    """Paints a tile of rice terraces, whose two ends match."""
    pen = Pen(size, _FIELDS[0])
    for level, colour in enumerate(_FIELDS):
        edge = []
        for step in range(41):
            turn = tau * step / 40
            wave = 0.09 * cos(turn + level * 0.5) + 0.04 * sin(3 * turn + level * 1.3)
            edge.append((size.w * step / 40, size.h * (0.14 + level * 0.165 + wave)))
        for shade, drop in (("#3F8A3F", 0), (colour, size.h * 0.055)):
            lowered = [(x, y + drop) for x, y in edge]
            pen.polygon(shade, [*lowered, (size.w, size.h + 1), (0, size.h + 1)])
    return pen.finish()


def _paint_palm(size: Size, mirrored: bool) -> pygame.Surface:
    pen = Pen(size, _PALM, 80)
    pen.line(lighter(TEAK, 0.15), curve((32, 100), (32, 56), (41, 27)), 4)
    for degrees in (-172, -140, -105, -70, -36, -6, 28, 152):
        dx, dy = 36 * cos(radians(degrees)), 26 * sin(radians(degrees))
        tip = 41 + dx, 33 + dy
        upper = curve((41, 27), (41 + dx * 0.6, 10 + dy * 0.7), tip, 6)
        pen.polygon(_PALM, upper + curve(tip, (41 + dx * 0.45, 25 + dy * 0.5), (41, 27), 6))
    for x in (38, 44):
        pen.circle(TEAK, x, 31, 2.8)
    return pygame.transform.flip(pen.finish(), mirrored, False)


def _paint_gate(size: Size, mirrored: bool) -> pygame.Surface:
    """The right half: sheer on the inside, and stepped on the outside."""
    pen, y = Pen(size, darker(BRICK), 56), 100.0
    for level, (w, h) in enumerate(_TIERS):
        y -= h
        pen.rect(BRICK if level else STONE, 0, y, w, h + 0.5)
        for course in range(4, h, 4):
            pen.rect(darker(BRICK if level else STONE, 0.18), 0, y + course, w, 0.6)
        pen.rect(darker(STONE), 0, y, w + 2, 4.2)
        pen.rect(lighter(STONE, 0.4), 0, y, w + 4, 2.6)
        horn = curve((w - 3, y), (w + 3, y - 1), (w + 6, y - 8), 5)
        pen.polygon(STONE, [*horn, (w + 6.5, y - 2), (w + 4, y + 2)])
    pen.polygon(STONE, [(0, y), (0, y - 17), (3, y - 9), (8, y)])
    for colour, reach in ((darker(STONE), 8), (lighter(STONE, 0.4), 6.4), (BRICK, 2.4)):
        pen.polygon(
            colour, [(20, 80 - reach), (20 + reach, 80), (20, 80 + reach), (20 - reach, 80)]
        )
    pen.rect(lighter(STONE, 0.3), 0, y, 3, 100 - y)
    return pygame.transform.flip(pen.finish(), mirrored, False)
