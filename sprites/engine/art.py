"""A picture as a value: cheap to make and compare on every frame, and painted only once."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from sprites.engine.box import Point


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
    # How many times it has been enlarged. The painter still works in its own units.
    power: float = 1
    # From its pivot, which is the point that is placed and turned about, to its centre.
    offset: Point = (0, 0)
    # It looks much the same at any angle, as rays do, so a slow compositor need not turn it.
    is_radial: bool = False

    def size(self, scale: float) -> Size:
        return Size(self.w / self.power, self.h / self.power, scale * self.power)

    def paint(self, scale: float) -> pygame.Surface:
        return self.painter(self.size(scale), *self.details)

    def enlarged(self, times: float) -> "Art":
        painter, w, h, details, power, (dx, dy), is_radial = self
        offset = dx * times, dy * times
        return Art(painter, w * times, h * times, details, power * times, offset, is_radial)
