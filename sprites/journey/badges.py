"""A medal for each badge, and what shows how near a reward is."""

import pygame

from game.progress.rewards import Badge
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.shapes import plate
from sprites.engine.svg import colours_in, svg
from sprites.theme import FAINT, LEAF, QUIET, WHITE

_FADE = 0.4


def medal(badge: Badge, size: float, is_earned: bool = True) -> Art:
    """One not yet earned is pale grey."""
    name = f"journey/medal_{badge.name.lower()}"
    greys = () if is_earned else tuple((colour, _faded(colour)) for colour in colours_in(name))
    return svg(name, round(size) / 100, greys)


def _faded(colour: str) -> str:
    grey = pygame.Color(colour).grayscale().lerp(WHITE, _FADE).r
    return f"#{grey:02X}{grey:02X}{grey:02X}"


def meter(canvas: Canvas, box: Box, share: float) -> None:
    plate(canvas, box, FAINT, box.h / 2, QUIET, 1)
    if share > 0:
        plate(canvas, box.cut_left(max(box.h, box.w * share))[0], LEAF, box.h / 2)
