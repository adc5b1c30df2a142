"""The desktop's window."""

from concurrent.futures import ThreadPoolExecutor

import pygame

from scenes.engine.display import SHORTEST, Display, frame_for
from sprites.engine.sdl_compositor import SdlCompositor
from sprites.engine.svg import ASSETS


class Window(Display):
    compositor: SdlCompositor

    def __init__(self, size: tuple[int, int] | None, paints_in_background: bool = False) -> None:
        """In the background, a thread paints SVG files while frames go on."""
        desktop_w, desktop_h = pygame.display.get_desktop_sizes()[0]
        height = max(SHORTEST, int(min(desktop_h * 0.75, desktop_w * 0.9 * 9 / 16)))
        self.window = pygame.Window(
            "PushPop", size or (height * 16 // 9, height), resizable=True, allow_high_dpi=True
        )
        # Collected after pygame.quit(), it would close a later window at the same address.
        pygame.register_quit(self.close)
        self.window.minimum_size = SHORTEST, SHORTEST
        self.window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        background = ThreadPoolExecutor(1) if paints_in_background else None
        self.compositor = SdlCompositor(self.window, background)
        self._fullscreen = False
        self._measures: object = None

    def refresh(self) -> bool:
        (w, h), pixels = self.window.size, self.compositor.sdl.get_viewport().size
        if self._measures == (w, h, pixels):
            return False
        self._measures = w, h, pixels
        self.frame = frame_for(w, h, pixels[0] / w)
        return True

    def exposed(self) -> None:
        self.compositor.is_stale = True

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def close(self) -> None:
        self.compositor.close()
        self.window.destroy()
