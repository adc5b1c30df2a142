"""Where frames go: a desktop window, or the canvas of a page."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple

from sprites.engine.renderer import Compositor, Renderer

SHORTEST, LONGEST = 320, 568
_ROOMY_PORTRAIT, _ROOMY_LANDSCAPE = (412, 780), (1000, 562)


class Frame(NamedTuple):
    """The screen in layout units, the CSS pixels to a unit, and the device's pixels to a unit."""

    w: float
    h: float
    zoom: float
    scale: float

    @property
    def pixels(self) -> tuple[int, int]:
        return max(1, round(self.w * self.scale)), max(1, round(self.h * self.scale))


def frame_for(width: float, height: float, pixel_ratio: float) -> Frame:
    """The layout for a screen. Big ones magnify it, and only those under 320 × 568 shrink it."""
    roomy_w, roomy_h = _ROOMY_PORTRAIT if height > width else _ROOMY_LANDSCAPE
    zoom = max(1, min(width / roomy_w, height / roomy_h))
    zoom = min(zoom, min(width, height) / SHORTEST, max(width, height) / LONGEST)
    return Frame(width / zoom, height / zoom, zoom, zoom * pixel_ratio)


class Display(ABC):
    frame: Frame
    compositor: Compositor
    in_page = False

    @cached_property
    def renderer(self) -> Renderer:
        """It outlives a loop that crashes, as the compositor's textures do."""
        return Renderer(self.compositor)

    @abstractmethod
    def refresh(self) -> bool:
        """Follows the screen's size. True if it has changed."""

    def exposed(self) -> None:
        """The system has lost the picture."""
        return

    @abstractmethod
    def toggle_fullscreen(self) -> None: ...
