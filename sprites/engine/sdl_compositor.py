"""Composes frames with SDL's renderer, which uses the graphics card if there is one."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from math import cos, radians, sin
from typing import NamedTuple

import pygame

from sprites.engine.ambient import Channel, Motion
from sprites.engine.art import Art
from sprites.engine.renderer import Row
from sprites.engine.sdl_stamps import Stamp, Texture, draw_stamps, open_renderer, upload
from sprites.engine.svg import paint_svg
from sprites.engine.tween import clamp

_INVISIBLE = 0.004


class _Group(NamedTuple):
    rows: Sequence[Row]
    motion: Motion


class SdlCompositor:
    """A `Compositor`. build/page/shell/compositor.js draws the same rows in a page."""

    def __init__(self, window: pygame.Window, background: Executor | None = None) -> None:
        """SVG files are painted by `background`, or else at once."""
        self.sdl, self.has_card = open_renderer(window)
        self._background = background
        self._pictures: dict[int, Texture | _Group] = {}
        self._loading: dict[int, tuple[Future[pygame.Surface], Art, float]] = {}
        self._rows: Sequence[Row] = ()
        self._scale = 1.0
        self.clock = self.liveliness = 0.0
        self.is_stale = self._moves = False

    @property
    def is_loading(self) -> bool:
        for number, (painting, art, scale) in list(self._loading.items()):
            if painting.done():
                del self._loading[number]
                self._pictures[number] = upload(self.sdl, painting.result(), art, scale)
        return bool(self._loading)

    def load(self, number: int, art: Art, scale: float) -> bool:
        if self._background and art.painter is paint_svg:
            self._loading[number] = self._background.submit(art.paint, scale), art, scale
        else:
            self._pictures[number] = upload(self.sdl, art.paint(scale), art, scale)
        return True

    def join(self, number: int, rows: Sequence[Row], motion: Motion) -> None:
        self._pictures[number] = _Group(rows, motion)

    def drop(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            if number in self._loading:
                self._loading.pop(number)[0].cancel()
            else:
                del self._pictures[number]

    def show(self, rows: Sequence[Row], scale: float, backdrop: int) -> bool:
        if self.is_loading and not self._has_all(rows):
            return False
        self.is_stale |= (rows, scale) != (self._rows, self._scale)
        self._rows, self._scale = rows, scale
        return True

    def _has_all(self, rows: Sequence[Row]) -> bool:
        pictures = (self._pictures.get(row[0]) for row in rows)
        return all(
            self._has_all(each.rows) if isinstance(each, _Group) else each for each in pictures
        )

    def advance(self, seconds: float, lively: bool) -> None:
        was_lively = self.liveliness > 0
        self.liveliness = clamp(self.liveliness + (seconds if lively else -seconds))
        self.clock += seconds * self.liveliness
        if self.is_stale or (self._moves and was_lively):
            self.compose()
            self.sdl.present()

    def close(self) -> None:
        """Frees the textures. Call it before the window goes, which takes SDL's renderer along."""
        self.drop([*self._pictures, *self._loading])
        vars(self).pop("sdl", None)

    def compose(self) -> None:
        self.is_stale = self._moves = False
        draw_stamps(self.sdl, list(self._stamps(self._rows, 0, 0, 1, 1, 1, 0)), self.has_card)

    def _stamps(
        self,
        rows: Sequence[Row],
        x: float,
        y: float,
        wide: float,
        high: float,
        alpha: float,
        angle: float,
    ) -> Iterator[Stamp]:
        """Those of rows about a pivot at this pixel, stretched, faded and turned as given."""
        along, across = cos(radians(angle)) * self._scale, sin(radians(angle)) * self._scale
        clockwise = 1 if wide * high > 0 else -1
        for number, dx, dy, stretch_x, stretch_y, fade, turn in rows:
            dx, dy = dx * wide, dy * high
            place = (
                x + dx * along - dy * across,
                y + dx * across + dy * along,
                wide * stretch_x,
                high * stretch_y,
                alpha * fade,
                angle + turn * clockwise,
            )
            picture = self._pictures[number]
            if isinstance(picture, Texture):
                yield Stamp(picture, *place)
            elif picture.motion:
                self._moves = True
                moved = self._moved(picture.motion, *place)
                if moved[4] > _INVISIBLE:
                    yield from self._stamps(picture.rows, *moved)
            else:
                yield from self._stamps(picture.rows, *place)

    def _moved(
        self,
        motion: Motion,
        x: float,
        y: float,
        wide: float,
        high: float,
        alpha: float,
        angle: float,
    ) -> tuple[float, float, float, float, float, float]:
        along, across = cos(radians(angle)) * self._scale, sin(radians(angle)) * self._scale
        dx = dy = 0.0
        to_wide, to_high = wide, high
        for wave in motion:
            value = wave.at(self.clock, self.liveliness)
            match wave.channel:
                case Channel.X:
                    dx += value * wide
                case Channel.Y:
                    dy += value * high
                case Channel.ANGLE:
                    angle += value if wide * high > 0 else -value
                case Channel.WIDTH:
                    to_wide *= 1 + value
                case Channel.HEIGHT:
                    to_high *= 1 + value
                case Channel.FADE:
                    alpha *= clamp(1 - value)
                case Channel.APPEAR:
                    alpha *= clamp(value)
        x, y = x + dx * along - dy * across, y + dx * across + dy * along
        return x, y, to_wide, to_high, alpha, angle
