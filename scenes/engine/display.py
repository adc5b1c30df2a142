"""The surface that frames go to: a desktop window, or the canvas of a page."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

import pygame

import sprites
from host.base import Host

SHORTEST, LONGEST = 320, 568
_ROOMY_PORTRAIT, _ROOMY_LANDSCAPE = (412, 780), (1000, 562)
_RGBX = (0xFF, 0xFF00, 0xFF0000)


class Frame(NamedTuple):
    """The screen in layout units, the CSS pixels to a unit, and the surface's pixels to a unit."""

    w: float
    h: float
    zoom: float
    scale: float


def frame_for(width: float, height: float, pixel_ratio: float) -> Frame:
    """The layout for a screen. Big ones magnify it, and only those under 320 × 568 shrink it."""
    roomy_w, roomy_h = _ROOMY_PORTRAIT if height > width else _ROOMY_LANDSCAPE
    zoom = max(1, min(width / roomy_w, height / roomy_h))
    zoom = min(zoom, min(width, height) / SHORTEST, max(width, height) / LONGEST)
    return Frame(width / zoom, height / zoom, zoom, zoom * pixel_ratio)


class Display(ABC):
    surface: pygame.Surface
    frame: Frame
    # The share of the screen's resolution in use.
    resolution = 1.0

    @abstractmethod
    def refresh(self, resolution: float) -> bool:
        """Follow the screen's size. True if the surface is new."""

    @abstractmethod
    def flip(self) -> None: ...

    def update(self, patches: list[pygame.Rect]) -> None:
        """Show the surface, which has changed in these places only."""
        self.flip()

    @abstractmethod
    def toggle_fullscreen(self) -> None: ...


class Window(Display):
    def __init__(self, size: tuple[int, int] | None) -> None:
        desktop_w, desktop_h = pygame.display.get_desktop_sizes()[0]
        height = max(SHORTEST, int(min(desktop_h * 0.75, desktop_w * 0.9 * 9 / 16)))
        self.window = pygame.Window(
            "PushPop", size or (height * 16 // 9, height), resizable=True, allow_high_dpi=True
        )
        # Collected after pygame.quit(), it would close a later window at the same address.
        pygame.register_quit(self.window.destroy)
        self.window.minimum_size = SHORTEST, SHORTEST
        self.window.set_icon(pygame.image.load(Path(sprites.__file__).parent / "assets/icon.png"))
        self._fullscreen = False
        self._measures: object = None

    def refresh(self, resolution: float) -> bool:
        self.surface = self.window.get_surface()
        (w, h), pixels = self.window.size, self.surface.size
        if self._measures == (w, h, pixels):
            return False
        self._measures = w, h, pixels
        self.frame = frame_for(w, h, pixels[0] / w)
        return True

    def flip(self) -> None:
        self.window.flip()

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()


class PageCanvas(Display):
    """A web page's canvas, which the page stretches over its viewport at any resolution."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._measures: object = None

    def refresh(self, resolution: float) -> bool:
        viewport = self._host.viewport()
        if viewport is None or self._measures == (viewport, resolution):
            return False
        self._measures, self.resolution = (viewport, resolution), resolution
        w, h, ratio = (
            max(1, viewport.width),
            max(1, viewport.height),
            viewport.pixel_ratio * resolution,
        )
        self.surface = pygame.display.set_mode((max(1, round(w * ratio)), max(1, round(h * ratio))))
        self.frame = frame_for(w, h, ratio)
        return True

    def flip(self) -> None:
        self.update([self.surface.get_rect()])

    def update(self, patches: list[pygame.Rect]) -> None:
        surface, boxes = self.surface, [tuple(patch) for patch in patches]
        is_rgbx = surface.get_masks()[:3] == _RGBX
        if not (is_rgbx and self._host.put_patches(surface.get_buffer(), boxes)):
            pygame.display.flip()

    def toggle_fullscreen(self) -> None:
        self._host.toggle_fullscreen()
