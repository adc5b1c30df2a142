"""A frame, as the list of what stands where. Nothing is painted until a renderer shows it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from sprites.engine.ambient import Motion
from sprites.engine.art import Art, Size
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture, Placed, group
from sprites.engine.lettering import LINE, fit, line_art, width
from sprites.theme import INK

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_SWATCH = 16


class Writing(NamedTuple):
    """A text as it came out, for screen readers and the screen check."""

    text: str
    box: Box
    clipped: bool
    size: float
    colour: str
    # What a screen reader gets instead of the text.
    reading: str | None = None


def paint_solid(size: Size, colour: str) -> pygame.Surface:
    image = pygame.Surface(size.pixels)
    image.fill(colour)
    return image


class Canvas:
    def __init__(self, w: float, h: float) -> None:
        self.box = Box(0, 0, w, h)
        self.placed: list[Placed] = []
        self.writings: list[Writing] = []
        # Art that will be needed soon, to paint when a frame has time to spare.
        self.upcoming: list[Picture] = []

    @property
    def portrait(self) -> bool:
        return self.box.h > self.box.w

    def put(
        self,
        art: Picture,
        centre: Point,
        zoom: float = 1,
        alpha: float = 1,
        squeeze: float = 1,
        angle: float = 0,
    ) -> None:
        """Places a picture's pivot. `zoom` and `squeeze` stretch its pixels: they suit motion."""
        if alpha > 0.02 and zoom * squeeze > 0.02:
            x, y = centre
            self.placed.append(Placed(art, x, y, zoom * squeeze, zoom, min(1, alpha), angle))

    @contextmanager
    def moving(self, motion: Motion, pivot: Point) -> Iterator[None]:
        """All that is put inside the `with` moves as one, about the pivot."""
        start, (x, y) = len(self.placed), pivot
        yield
        # Rounded, so that the group is the same one wherever the pivot goes.
        placed = (
            each._replace(x=round(each.x - x, 2), y=round(each.y - y, 2))
            for each in self.placed[start:]
        )
        self.placed[start:] = [Placed(group(placed, motion), x, y)]

    def veil(self, colour: str, alpha: float = 1) -> None:
        """Tints all that has been put so far, with one small texture stretched past the edges."""
        swatch = Art(paint_solid, _SWATCH, _SWATCH, (colour,))
        self.put(swatch, self.box.centre, 2 * max(self.box.w, self.box.h) / _SWATCH, alpha)

    def text(
        self, text: str, box: Box, size: float, colour: str = INK, align: float = CENTRE
    ) -> Box:
        """Write in the middle of the box's height, as big as fits. Returns the room taken."""
        lines, size, clipped = fit(text, box.w, box.h, size)
        pitch = size * LINE
        top = box.y + (box.h - pitch * len(lines)) / 2
        widest = 0.0
        for index, line in enumerate(lines):
            w = width(line) * size
            widest = max(widest, w)
            centre = box.x + (box.w - w) * align + w / 2, top + pitch * (index + 0.5)
            self.put(line_art(line, size, colour), centre)
        taken = Box(box.x + (box.w - widest) * align, top, widest, pitch * len(lines))
        self.writings.append(Writing(text, taken, clipped, size, colour))
        return taken

    def hide_words(self, box: Box) -> None:
        """For a plate laid over a screen: what was written under it is no longer there to read."""
        self.writings[:] = [each for each in self.writings if not box.holds(*each.box.centre)]

    def read_as(self, since: int, words: str) -> None:
        """A screen reader gets these words for all written after `len(writings)` was `since`."""
        for index, each in enumerate(self.writings[since:]):
            self.writings[since + index] = each._replace(reading="" if index else words)

    def shift(self, since: int, dx: float, dy: float) -> None:
        """Move all that was put after `len(placed)` was `since`."""
        if dx or dy:
            self.placed[since:] = [
                Placed(art, x + dx, y + dy, stretch_x, stretch_y, alpha, angle)
                for art, x, y, stretch_x, stretch_y, alpha, angle in self.placed[since:]
            ]
