"""Puts textures on SDL's renderer, sparing one with no graphics card the work that it is slow at.

There, turning a texture costs ten times as much as copying it, and stretching one costs by its
whole size, however little of that is on the screen.
"""

import os
from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame._sdl2 import sdl2, video

from sprites.engine.art import Art
from sprites.engine.box import Point
from sprites.engine.canvas import paint_solid
from sprites.theme import SKY_TOP

# The order of colours in a window. SDL blends any other at half the speed.
_WINDOW_MASKS = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
# Without a graphics card, radial art of more pixels than this is not turned.
_MOST_TURNED = 300 * 300


class Texture(NamedTuple):
    image: video.Texture
    # From the pivot to the centre, in pixels.
    offset: Point
    is_radial: bool
    # Its colour, if it has only one.
    solid: pygame.Color | None


class Stamp(NamedTuple):
    """A texture with its pivot at a pixel, stretched, faded and turned."""

    texture: Texture
    x: float
    y: float
    wide: float
    high: float
    alpha: float
    angle: float

    @property
    def place(self) -> pygame.Rect:
        """Before it is turned. On whole pixels, text stays sharp."""
        texture, x, y, wide, high, _, angle = self
        dx, dy = texture.offset[0] * wide, texture.offset[1] * high
        along, across = cos(radians(angle)), sin(radians(angle))
        x, y = x + dx * along - dy * across, y + dx * across + dy * along
        w, h = texture.image.width * abs(wide), texture.image.height * abs(high)
        return pygame.Rect(round(x - w / 2), round(y - h / 2), round(w), round(h))

    def hides(self, screen: pygame.Rect) -> bool:
        is_opaque = self.texture.solid is not None and self.alpha >= 1
        return is_opaque and not self.angle and self.place.contains(screen)


def open_renderer(window: pygame.Window) -> tuple[video.Renderer, bool]:
    """The renderer, and whether it uses a graphics card."""
    # Or a texture that is turned or stretched would have jagged edges.
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    try:
        renderer = video.Renderer(window, accelerated=1)
    except sdl2.error:
        return video.Renderer(window), False
    # SDL gives the driver that is named there, whatever it was asked for.
    return renderer, os.environ.get("SDL_RENDER_DRIVER") != "software"


def upload(sdl: video.Renderer, image: pygame.Surface, art: Art, scale: float) -> Texture:
    like_a_window = pygame.Surface((1, 1), pygame.SRCALPHA, 32, _WINDOW_MASKS)
    texture = video.Texture.from_surface(sdl, image.convert(like_a_window))
    texture.blend_mode = pygame.BLENDMODE_BLEND
    solid = image.get_at((0, 0)) if art.painter is paint_solid else None
    return Texture(texture, (art.offset[0] * scale, art.offset[1] * scale), art.is_radial, solid)


def draw_stamps(sdl: video.Renderer, stamps: Sequence[Stamp], has_card: bool) -> None:
    """Makes them the whole picture, from back to front."""
    screen = sdl.get_viewport()
    first = max((index for index, each in enumerate(stamps) if each.hides(screen)), default=0)
    sdl.draw_color = SKY_TOP
    sdl.clear()
    for stamp in stamps[first:]:
        _draw(sdl, stamp, has_card)


def _draw(sdl: video.Renderer, stamp: Stamp, has_card: bool) -> None:
    texture, place, angle, alpha = stamp.texture, stamp.place, stamp.angle, round(255 * stamp.alpha)
    # However it is turned, it stays within this.
    swept = place.inflate(place.h, place.w)
    if not (place and swept.colliderect(sdl.get_viewport())):
        return
    if texture.solid is not None and not angle:
        sdl.draw_blend_mode = pygame.BLENDMODE_BLEND if alpha < 255 else pygame.BLENDMODE_NONE
        sdl.draw_color = *texture.solid[:3], alpha
        sdl.fill_rect(place)
        return
    if texture.is_radial and not has_card and place.w * place.h > _MOST_TURNED:
        angle = 0
    texture.image.alpha = alpha
    texture.image.draw(None, place, angle, None, stamp.wide < 0, stamp.high < 0)
