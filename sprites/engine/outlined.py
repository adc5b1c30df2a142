"""Gold words with an outline of ink and another of white, which read against any sky."""

from math import cos, pi, sin, tan

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.lettering import font, width
from sprites.engine.tween import clamp
from sprites.theme import HIGHLIGHT, INK, WHITE

# As shares of the letters' size.
_FAT, _INK, _WHITE, _DROP = 0.025, 0.07, 0.05, 0.06
_MARGIN = _FAT + _INK + _WHITE + 0.03
_MOST_DIRECTIONS = 6
# For a page, from the back: each a colour, how far it spreads from the letters, and its drop.
RINGS = (
    *((WHITE, _FAT + _INK + _WHITE, drop) for drop in (-_DROP / 2, _DROP / 2)),
    *((INK, _FAT + _INK, drop) for drop in (-_DROP / 2, _DROP / 2)),
    (HIGHLIGHT, _FAT, -_DROP / 2),
)


def outlined(text: str, size: float) -> Art:
    return Art(
        paint_outlined, outlined_width(text) * size, (1.3 + 2 * _MARGIN) * size, (text, size)
    )


def outlined_width(text: str) -> float:
    """At size 1."""
    return width(text) + 2 * _MARGIN


def paint_outlined(room: Size, text: str, size: float) -> pygame.Surface:
    em = size * room.scale
    letters = font(round(em)).render(text, True, HIGHLIGHT)
    gold = pygame.Surface(room.pixels, pygame.SRCALPHA)
    gold.blit(letters, letters.get_rect(center=(gold.width / 2, gold.height / 2 - _DROP * em / 2)))
    gold = _spread(gold, HIGHLIGHT, _FAT * em)
    ink = _spread(gold, INK, _INK * em)
    ink.blit(ink.copy(), (0, round(_DROP * em)))
    image = _spread(ink, WHITE, _WHITE * em)
    image.blit(ink)
    image.blit(gold)
    return image


def _spread(shape: pygame.Surface, colour: str, reach: float) -> pygame.Surface:
    """The shape in one colour, and fatter. A smear along each side of a polygon adds up to it."""
    image = shape.copy()
    image.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    # Steps are whole pixels, so a short reach takes few of them.
    directions = int(clamp(reach, 2, _MOST_DIRECTIONS))
    half = reach * tan(pi / 2 / directions)
    for index in range(directions):
        angle = pi * index / directions
        dx, dy, before = round(half * cos(angle)), round(half * sin(angle)), image.copy()
        image.blit(before, (dx, dy))
        image.blit(before, (-dx, -dy))
    return image
