"""A medal for each badge, and what shows how near a reward is."""

import pygame

from game.progress.rewards import Badge
from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.theme import FAINT, LEAF, QUIET


def medal(badge: Badge, size: float) -> Art:
    return svg(f"journey/medal_{badge.name.lower()}", round(size) / 100)


def faded(art: Art) -> Art:
    """The same art, dimmed for a reward that is not yet earned."""
    return Art(_paint_faded, art.w, art.h, (art,), offset=art.offset)


def _paint_faded(size: Size, art: Art) -> pygame.Surface:
    image = pygame.transform.grayscale(art.paint(size.scale))
    image.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def meter(canvas: Canvas, box: Box, share: float) -> None:
    plate(canvas, box, FAINT, box.h / 2, QUIET, 1)
    if share > 0:
        plate(canvas, box.cut_left(max(box.h, box.w * share))[0], LEAF, box.h / 2)
