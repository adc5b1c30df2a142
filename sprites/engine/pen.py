"""Draws smooth shapes, by drawing them too big and shrinking the result."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin

import pygame

from sprites.engine.art import Size
from sprites.engine.box import Point
from sprites.engine.lettering import font, width

_SMALL_PICTURE = 30_000


class Pen:
    """Works in a grid of `across` units to the picture's width.

    `edge` is the colour along the outline: clear pixels take it, so that no fringe shows.
    """

    def __init__(self, size: Size, edge: str, across: float | None = None) -> None:
        self.size, (w, h) = size, size.pixels
        finer = 4 if size.scale < 2 and w * h < _SMALL_PICTURE else 2
        self._surface = pygame.Surface((w * finer, h * finer), pygame.SRCALPHA)
        self._clear = edge[:7] + "00"
        self._surface.fill(self._clear)
        self._unit = w * finer / (across or size.w)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, self.size.pixels)

    def circle(self, colour: str, x: float, y: float, radius: float) -> None:
        unit = self._unit
        pygame.draw.circle(self._surface, colour, (x * unit, y * unit), radius * unit)

    def ellipse(self, colour: str, x: float, y: float, rx: float, ry: float) -> None:
        pygame.draw.ellipse(self._surface, colour, self._rect(x - rx, y - ry, 2 * rx, 2 * ry))

    def rect(self, colour: str, x: float, y: float, w: float, h: float, radius: float = 0) -> None:
        corner = round(radius * self._unit)
        pygame.draw.rect(self._surface, colour, self._rect(x, y, w, h), border_radius=corner)

    def polygon(self, colour: str, points: Sequence[Point], rounding: float = 0) -> None:
        unit = self._unit
        pygame.draw.polygon(self._surface, colour, [(x * unit, y * unit) for x, y in points])
        if rounding:
            self.line(colour, [*points, points[0]], rounding * 2)

    def line(self, colour: str, points: Sequence[Point], thickness: float) -> None:
        """With round ends and corners."""
        half = thickness / 2
        for (x0, y0), (x1, y1) in pairwise(points):
            length = hypot(x1 - x0, y1 - y0) or 1
            dx, dy = (y0 - y1) * half / length, (x1 - x0) * half / length
            corners = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy)]
            self.polygon(colour, [*corners, (x0 - dx, y0 - dy)])
        for x, y in points:
            self.circle(colour, x, y, half)

    def text(self, colour: str, text: str, x: float, y: float, size: float, room: float) -> None:
        """Centred, and made smaller if it is wider than `room`. Only over solid colour."""
        size = min(size, room / width(text))
        image = font(round(size * self._unit)).render(text, True, colour)
        self._surface.blit(image, image.get_rect(center=(x * self._unit, y * self._unit)))

    @property
    def clear(self) -> str:
        """The colour that erases."""
        return self._clear

    def _rect(self, x: float, y: float, w: float, h: float) -> pygame.Rect:
        unit = self._unit
        return pygame.Rect(round(x * unit), round(y * unit), round(w * unit), round(h * unit))


def curve(start: Point, pull: Point, end: Point, steps: int = 12) -> list[Point]:
    """A quadratic Bézier curve."""

    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t * t * end[axis]

    return [(along(0, step / steps), along(1, step / steps)) for step in range(steps + 1)]


def spikes(x: float, y: float, outer: float, inner: float, count: int = 5) -> list[Point]:
    """A star, with a point straight up."""
    points = []
    for index in range(2 * count):
        angle, reach = radians(180 * index / count), inner if index % 2 else outer
        points.append((x + reach * sin(angle), y - reach * cos(angle)))
    return points
