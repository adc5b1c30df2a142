"""A frame, as the list of what stands where. Nothing is painted until a renderer shows it."""

from typing import NamedTuple

import pygame

from sprites.engine.art import Art, Size
from sprites.engine.box import Box, Point
from sprites.engine.lettering import LINE, fit, line_art, width
from sprites.theme import INK

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_VEIL_STRIP_PIXELS = 32


class Placed(NamedTuple):
    art: Art
    x: float
    y: float
    stretch_x: float
    stretch_y: float
    alpha: int


class Writing(NamedTuple):
    """A text as it came out, for screen readers and the screen check."""

    text: str
    box: Box
    clipped: bool
    size: float
    colour: str
    # What a screen reader gets instead of the text.
    reading: str | None = None


def paint_veil(size: Size, colour: str) -> pygame.Surface:
    """Paints one strip of a veil, which the renderer repeats down the screen."""
    strip = pygame.Surface((size.pixels[0], _VEIL_STRIP_PIXELS))
    strip.fill(colour)
    return strip


class Canvas:
    def __init__(self, w: float, h: float) -> None:
        self.box = Box(0, 0, w, h)
        self.placed: list[Placed] = []
        self.writings: list[Writing] = []
        # Art that will be needed soon, to paint when a frame has time to spare.
        self.upcoming: list[Art] = []

    @property
    def portrait(self) -> bool:
        return self.box.h > self.box.w

    def put(
        self, art: Art, centre: Point, zoom: float = 1, alpha: float = 1, squeeze: float = 1
    ) -> None:
        """Place art. `zoom` and `squeeze` are for motion: art is sharp only at its own size."""
        if alpha > 0.02 and zoom * squeeze > 0.02:
            opacity = min(255, round(alpha * 255))
            self.placed.append(Placed(art, centre[0], centre[1], zoom * squeeze, zoom, opacity))

    def veil(self, colour: str, alpha: float) -> None:
        """Tint all that has been put so far. That is cheap for as long as none of it changes."""
        self.put(
            Art(paint_veil, self.box.w + 2, self.box.h + 2, (colour,)), self.box.centre, 1, alpha
        )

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
                Placed(art, x + dx, y + dy, stretch_x, stretch_y, alpha)
                for art, x, y, stretch_x, stretch_y, alpha in self.placed[since:]
            ]
