"""Composes frames with SDL's renderer, which uses the graphics card if there is one."""

import os
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame._sdl2 import video

from sprites.engine.ambient import Channel, Motion
from sprites.engine.art import Art
from sprites.engine.box import Point
from sprites.engine.renderer import Row
from sprites.engine.svg import paint_svg
from sprites.engine.tween import clamp
from sprites.theme import SKY_TOP

_INVISIBLE = 0.004


class _Texture(NamedTuple):
    image: video.Texture
    # From the pivot to the centre, in pixels.
    offset: Point


class _Group(NamedTuple):
    rows: Sequence[Row]
    motion: Motion


class SdlCompositor:
    """A `Compositor`. build/page/shell/compositor.js draws the same rows in a page."""

    def __init__(self, window: pygame.Window, background: Executor | None = None) -> None:
        """SVG files are painted by `background`, or else at once."""
        # Or a texture that is turned or stretched would have jagged edges.
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        self.sdl = video.Renderer(window)
        self._background = background
        self._pictures: dict[int, _Texture | _Group] = {}
        self._loading: dict[int, tuple[Future[pygame.Surface], Point]] = {}
        self._rows: Sequence[Row] = ()
        self._scale = 1.0
        self.clock = self.liveliness = 0.0
        self.is_stale = self._moves = False

    @property
    def is_loading(self) -> bool:
        for number, (painting, offset) in list(self._loading.items()):
            if painting.done():
                del self._loading[number]
                self._upload(number, painting.result(), offset)
        return bool(self._loading)

    def load(self, number: int, art: Art, scale: float) -> bool:
        offset = art.offset[0] * scale, art.offset[1] * scale
        if self._background and art.painter is paint_svg:
            self._loading[number] = self._background.submit(art.paint, scale), offset
        else:
            self._upload(number, art.paint(scale), offset)
        return True

    def _upload(self, number: int, image: pygame.Surface, offset: Point) -> None:
        texture = video.Texture.from_surface(self.sdl, image)
        texture.blend_mode = pygame.BLENDMODE_BLEND
        self._pictures[number] = _Texture(texture, offset)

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
        self.sdl.draw_color = SKY_TOP
        self.sdl.clear()
        self._draw(self._rows, 0, 0, 1, 1, 1, 0)

    def _draw(
        self,
        rows: Sequence[Row],
        x: float,
        y: float,
        wide: float,
        high: float,
        alpha: float,
        angle: float,
    ) -> None:
        """Draws rows about a pivot at this pixel, stretched, faded and turned as given."""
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
            if isinstance(picture, _Texture):
                _stamp(picture, *place)
            elif picture.motion:
                self._moves = True
                moved = self._moved(picture.motion, *place)
                if moved[4] > _INVISIBLE:
                    self._draw(picture.rows, *moved)
            else:
                self._draw(picture.rows, *place)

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


def _stamp(
    texture: _Texture, x: float, y: float, wide: float, high: float, alpha: float, angle: float
) -> None:
    image, (dx, dy) = texture
    dx, dy, along, across = dx * wide, dy * high, cos(radians(angle)), sin(radians(angle))
    x, y = x + dx * along - dy * across, y + dx * across + dy * along
    w, h = image.width * abs(wide), image.height * abs(high)
    # On whole pixels, text stays sharp.
    place = round(x - w / 2), round(y - h / 2), round(w), round(h)
    if place[2] and place[3]:
        image.alpha = round(255 * alpha)
        image.draw(None, place, angle, None, wide < 0, high < 0)
