"""A display list as pixels, or as plain arts in their places."""

from math import cos, radians, sin

import pygame

from sprites.engine.group import Group, Placed
from sprites.engine.renderer import Renderer
from sprites.engine.sdl_compositor import SdlCompositor

_easels = {}
_MOST_EASELS = 3


class Easel:
    """A hidden window, which keeps its textures for the next picture of its size."""

    def __init__(self, pixels):
        self.window = pygame.Window(size=pixels, hidden=True)
        self.compositor = SdlCompositor(self.window)
        pygame.register_quit(self.close)

    def close(self):
        self.compositor.close()
        self.window.destroy()


def _easel(frame):
    key = frame.pixels, frame.scale
    if key not in _easels:
        if len(_easels) >= _MOST_EASELS:
            _easels.pop(next(iter(_easels)))[0].close()
        if not _easels:
            pygame.register_quit(_easels.clear)
        window = Easel(frame.pixels)
        renderer = Renderer(window.compositor)
        renderer.aim(frame.scale, frame.pixels[0] * frame.pixels[1])
        _easels[key] = window, renderer
    return _easels[key][1]


def paint(placed, frame, clock=None):
    """At rest, or as ambient motion has it after `clock` seconds."""
    renderer = _easel(frame)
    compositor = renderer.compositor
    assert renderer.show(placed)
    compositor.clock, compositor.liveliness = (0, 0) if clock is None else (clock, 1)
    return on_screen(compositor)


def on_screen(compositor):
    compositor.compose()
    return compositor.sdl.to_surface()


def flat(placed, within=Placed(None)):  # noqa: B008
    """Every art where it stands on the screen at rest, out of its groups."""
    along, across = cos(radians(within.angle)), sin(radians(within.angle))
    found = []
    for art, x, y, stretch_x, stretch_y, alpha, angle in placed:
        dx, dy = x * within.stretch_x, y * within.stretch_y
        each = Placed(
            art,
            within.x + dx * along - dy * across,
            within.y + dx * across + dy * along,
            within.stretch_x * stretch_x,
            within.stretch_y * stretch_y,
            within.alpha * alpha,
            within.angle + (angle if within.stretch_x > 0 else -angle),
        )
        found += flat(art.placed, each) if isinstance(art, Group) else [each]
    return found
