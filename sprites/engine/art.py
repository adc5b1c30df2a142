"""A picture as a value: cheap to make and compare on every frame, and painted only once."""

from collections.abc import Callable, Hashable
from math import cos, radians, sin
from typing import NamedTuple

import pygame


class Size(NamedTuple):
    """A picture's size in layout units, and the pixels to a unit."""

    w: float
    h: float
    scale: float

    @property
    def pixels(self) -> tuple[int, int]:
        return max(1, round(self.w * self.scale)), max(1, round(self.h * self.scale))


class Art(NamedTuple):
    """A picture. `painter(size, *details)` must depend on nothing else, and fit `size.pixels`."""

    painter: Callable[..., pygame.Surface]
    w: float
    h: float
    details: tuple[Hashable, ...] = ()

    def paint(self, scale: float) -> pygame.Surface:
        return self.painter(Size(self.w, self.h, scale), *self.details)


def tilted(art: Art, degrees: float) -> Art:
    if not degrees:
        return art
    along, across = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
    w, h = art.w * along + art.h * across, art.w * across + art.h * along
    return Art(_paint_tilted, w + 4, h + 4, (art, degrees))


def _paint_tilted(size: Size, art: Art, degrees: float) -> pygame.Surface:
    # Turning blurs, which shows on a coarse screen unless the original is finer.
    finer = 1.5 if size.scale < 1.5 else 1
    turned = pygame.transform.rotozoom(art.paint(size.scale * finer), degrees, 1 / finer)
    room = pygame.Rect((0, 0), size.pixels)
    room.center = turned.get_rect().center
    return turned.subsurface(room.clip(turned.get_rect())).copy()
