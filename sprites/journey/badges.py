"""A medal for each badge. An emblem is drawn in a square of 100, and keeps to its inner circle."""

from collections.abc import Callable, Mapping

import pygame

from game.maths.cards import Op
from game.progress.rewards import Badge
from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc, curve, spikes
from sprites.engine.shapes import plate
from sprites.journey.garden import draw_flower
from sprites.theme import (
    FAINT,
    FESTIVE,
    HIGHLIGHT,
    INK,
    LEAF,
    OP_COLOURS,
    PANEL,
    PAPER,
    PLAYER,
    QUIET,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from sprites.widgets import icons

_GOLD, _PINK, _GREEN, _PURPLE, _BLUE, _ORANGE = FESTIVE
_DEEP_GOLD = "#D99400"


def _tick(pen: Pen) -> None:
    icons.tick(pen.within(16, 16, 0.68), LEAF)


def _hundred(pen: Pen) -> None:
    pen.text(PLAYER, "100", 50, 44, 46, 76)
    pen.line(PLAYER, curve((24, 72), (50, 64), (76, 70)), 6)


def _rocket(pen: Pen) -> None:
    pen.polygon(_ORANGE, [(41, 72), (50, 94), (59, 72)], 2)
    pen.polygon(PLAYER, [(50, 40), (76, 74), (24, 74)], 2)
    pen.polygon(PANEL, [*curve((50, 8), (74, 32), (61, 72)), *curve((39, 72), (26, 32), (50, 8))])
    pen.circle(WHITE, 50, 40, 9)
    pen.circle(_BLUE, 50, 40, 6)


def _again(pen: Pen) -> None:
    icons.again(pen.within(12, 9, 0.76), OP_COLOURS[Op.SUBTRACT])
    pen.polygon(_DEEP_GOLD, spikes(49, 52, 13, 6), 1)


def _eye(pen: Pen) -> None:
    for x, lean in ((28, -7), (50, 0), (72, 7)):
        pen.line(INK, [(x, 40), (x + lean, 21 + abs(lean))], 5)
    lids = [*curve((12, 54), (50, 14), (88, 54)), *curve((88, 54), (50, 92), (12, 54))]
    pen.polygon(WHITE, lids)
    pen.line(INK, lids, 5)
    for colour, x, y, radius in ((_BLUE, 50, 53, 16), (INK, 50, 53, 8), (WHITE, 55, 48, 4)):
        pen.circle(colour, x, y, radius)


def _pie(pen: Pen) -> None:
    for x, y, start, end in ((46, 53, 0, 300), (55, 47, 300, 360)):
        pen.polygon(WOOD, [(x, y), *arc(x, y, 33, 33, start, end)])
        pen.polygon(HIGHLIGHT, [(x, y), *arc(x, y, 27, 27, start, end)])
    for x, y in ((34, 42), (30, 60), (46, 68), (61, 63), (71, 38)):
        pen.circle(PLAYER, x, y, 4.5)


def _boomerang(pen: Pen) -> None:
    pen.line(WOOD, curve((22, 56), (46, 4), (76, 66)), 18)
    for x, y in ((27, 46), (70, 55), (47, 32)):
        pen.circle(HIGHLIGHT, x, y, 4.5)
    pen.line(_BLUE, curve((34, 72), (46, 84), (60, 78)), 5)


def _cards(pen: Pen) -> None:
    pen.rect(PANEL, 22, 18, 38, 52, 7)
    pen.rect(PLAYER, 38, 28, 40, 54, 7)
    pen.rect(WHITE, 42, 32, 32, 46, 4)
    icons.plus(pen.within(44, 41, 0.28), OP_COLOURS[Op.ADD])


def _flag(pen: Pen) -> None:
    wave = [*curve((32, 20), (46, 12), (56, 22)), *curve((56, 22), (66, 30), (80, 24))]
    pen.polygon(PLAYER, [*wave, *((x, y + 34) for x, y in reversed(wave))])
    pen.polygon(HIGHLIGHT, spikes(55, 39, 12, 5))
    pen.line(WOOD, [(31, 18), (31, 84)], 7)


def _cup(pen: Pen) -> None:
    for x, start in ((30, 90), (70, -90)):
        pen.line(_DEEP_GOLD, arc(x, 39, 12, 12, start, start + 180), 6)
    pen.rect(_DEEP_GOLD, 45, 56, 10, 20)
    pen.polygon(_DEEP_GOLD, arc(50, 22, 24, 42, 0, 180), 1)
    pen.polygon(WHITE, spikes(50, 39, 12, 5))
    pen.rect(WOOD, 32, 73, 36, 11, 4)


def _flower(pen: Pen) -> None:
    pen.line(LEAF, [(50, 50), (50, 86)], 7)
    pen.ellipse(LEAF, 63, 73, 13, 6)
    draw_flower(pen, Op.SUBTRACT, 50, 39, 27)


def _tree(pen: Pen) -> None:
    pen.rect(WOOD, 43, 54, 14, 34, 4)
    for x, y, radius in ((32, 48, 17), (68, 48, 17), (50, 34, 23), (50, 50, 16)):
        pen.circle(LEAF, x, y, radius)
    for x, y in ((29, 49), (42, 28), (59, 27), (50, 46), (70, 50)):
        pen.circle(HIGHLIGHT, x, y, 5)


def _four_flowers(pen: Pen) -> None:
    for op in Op:
        draw_flower(pen, op, 32 + op % 2 * 36, 32 + op // 2 * 36, 18)


def _jigsaw(pen: Pen) -> None:
    icons.jigsaw(pen.within(18, 12, 0.68), OP_COLOURS[Op.MULTIPLY])
    # The icon erases its socket, which would leave a hole in the medal.
    pen.circle(PAPER, 18 + 16 * 0.68, 12 + 61 * 0.68, 10)


def _gem(pen: Pen) -> None:
    pen.polygon(OP_COLOURS[Op.DIVIDE], [(30, 24), (70, 24), (86, 44), (50, 86), (14, 44)], 1)
    pen.polygon(_BLUE, [(34, 44), (66, 44), (50, 86)])
    for x in (30, 50, 70):
        pen.polygon(lighter(_BLUE, 0.55), [(x, 24), (x + 16, 44), (x - 16, 44)])


def _sun(pen: Pen) -> None:
    pen.polygon(_ORANGE, spikes(50, 50, 42, 27, 10))
    pen.circle(HIGHLIGHT, 50, 50, 25)
    for x in (41, 59):
        pen.circle(INK, x, 45, 3.5)
    pen.line(INK, arc(50, 53, 11, 9, 20, 160), 3.5)


_MEDALS: Mapping[Badge, tuple[Callable[[Pen], None], str]] = {
    Badge.FIRST_SUM: (_tick, _GREEN),
    Badge.HUNDRED_SUMS: (_hundred, _GOLD),
    Badge.THOUSAND_SUMS: (_rocket, _PURPLE),
    Badge.TRY_AGAIN: (_again, _ORANGE),
    Badge.SHARP_EYES: (_eye, _BLUE),
    Badge.LEFTOVERS: (_pie, _PINK),
    Badge.COMEBACK: (_boomerang, _GREEN),
    Badge.FIRST_GAME: (_cards, _BLUE),
    Badge.FIRST_WIN: (_flag, _GOLD),
    Badge.CHAMPION: (_cup, _PINK),
    Badge.FIRST_SKILL: (_flower, _GREEN),
    Badge.TEN_SKILLS: (_tree, _ORANGE),
    Badge.ALL_OPERATIONS: (_four_flowers, _GOLD),
    Badge.PUZZLER: (_jigsaw, _PURPLE),
    Badge.PERFECT_PUZZLES: (_gem, _PINK),
    Badge.DAILY_PUZZLER: (_sun, _BLUE),
}


def medal(badge: Badge, size: float) -> Art:
    emblem, colour = _MEDALS[badge]
    return drawing(_draw_medal, round(size), round(size), emblem, colour, edge=colour)


def _draw_medal(pen: Pen, emblem: Callable[[Pen], None], colour: str) -> None:
    for side in (-1, 1):
        ribbon = ((2, 66), (26, 60), (39, 92), (26, 90), (18, 100))
        pen.polygon(darker(colour, 0.3), [(50 + side * x, y) for x, y in ribbon])
    pen.polygon(colour, spikes(50, 45, 42, 38, 16), 2.5)
    pen.circle(darker(colour, 0.2), 50, 45, 35)
    pen.circle(PAPER, 50, 45, 33)
    emblem(pen.within(16, 11, 0.68))


def faded(art: Art) -> Art:
    """The same art, dimmed for a reward that is not yet earned."""
    return Art(_paint_faded, art.w, art.h, (art,))


def _paint_faded(size: Size, art: Art) -> pygame.Surface:
    image = pygame.transform.grayscale(art.paint(size.scale))
    image.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def meter(canvas: Canvas, box: Box, share: float) -> None:
    plate(canvas, box, FAINT, box.h / 2, QUIET, 1)
    if share > 0:
        plate(canvas, box.cut_left(max(box.h, box.w * share))[0], LEAF, box.h / 2)


def rays(size: float) -> Art:
    """A glow to stand a reward on, over a panel."""
    return drawing(_draw_rays, size, size, edge=HIGHLIGHT)


def _draw_rays(pen: Pen) -> None:
    pen.polygon(HIGHLIGHT, spikes(50, 50, 50, 40, 18))
    pen.circle(lighter(HIGHLIGHT, 0.7), 50, 50, 39)
