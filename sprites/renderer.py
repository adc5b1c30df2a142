"""Shows a canvas, repainting only the parts that differ from the last one shown."""

from collections.abc import Callable, Iterable

import pygame

from sprites.art import Art
from sprites.canvas import Placed
from sprites.gallery import Gallery

_MOST_PATCHES = 10
_SCREENS_OF_ART, _LEAST_ART = 5, 24_000_000
_SMALL_STRETCH = 20_000


class Renderer:
    def __init__(self) -> None:
        self._gallery = Gallery()
        self._shown: list[Placed] = []
        self._areas: dict[Placed, pygame.Rect] = {}
        self._scale = 0.0

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._shown, self._areas = [], {}

    def aim(self, screen: pygame.Surface, scale: float, full_pixels: int) -> None:
        self._screen, self._scale = screen, scale
        self._gallery.budget = max(_LEAST_ART, _SCREENS_OF_ART * 4 * full_pixels)
        self.forget()

    def prepare(self, placed: list[Placed], out_of_time: Callable[[], bool]) -> bool:
        """Paint the art that this frame lacks. False if time ran out first."""
        new = ((item.art, _is_still(item)) for item in placed if item not in self._areas)
        return self._paint(new, out_of_time)

    def paint_ahead(self, arts: list[Art], out_of_time: Callable[[], bool]) -> bool:
        return self._paint(((art, True) for art in arts), out_of_time)

    def _paint(self, wanted: Iterable[tuple[Art, bool]], out_of_time: Callable[[], bool]) -> bool:
        for art, packed in wanted:
            if not self._gallery.has(art, self._scale, packed):
                self._touch(self._gallery.image(art, self._scale, packed))
                if out_of_time():
                    return False
        return True

    def _touch(self, image: pygame.Surface) -> None:
        """SDL packs an image when it is first blitted. Pay for that now, within the budget."""
        pixel = self._screen.get_at((0, 0))
        self._screen.blit(image, (0, 0), (0, 0, 1, 1))
        self._screen.set_at((0, 0), pixel)

    def show(self, placed: list[Placed]) -> bool:
        """Bring the screen up to date. False if it already was."""
        if placed == self._shown:
            return False
        before = self._areas
        areas = {item: before.get(item) or self._area(item) for item in placed}
        if [item for item in areas if item in before] == [item for item in before if item in areas]:
            changed = [area for item, area in areas.items() if item not in before]
            changed += [area for item, area in before.items() if item not in areas]
        else:
            changed = [self._screen.get_rect()]
        items, rects = list(areas), list(areas.values())
        for patch in _merged(changed):
            self._screen.set_clip(patch)
            for index in patch.collidelistall(rects):
                self._blit(items[index], rects[index])
        self._screen.set_clip(None)
        self._shown, self._areas = placed, areas
        return True

    def _area(self, item: Placed) -> pygame.Rect:
        art, x, y, stretch_x, stretch_y, _ = item
        scale = self._scale
        w = max(1, round(art.w * scale * stretch_x))
        h = max(1, round(art.h * scale * stretch_y))
        return pygame.Rect(round(x * scale - w / 2), round(y * scale - h / 2), w, h)

    def _blit(self, item: Placed, area: pygame.Rect) -> None:
        art, _, _, stretch_x, stretch_y, alpha = item
        image = self._gallery.image(art, self._scale, _is_still(item))
        if stretch_x != 1 or stretch_y != 1:
            size = (
                min(area.w, int(image.width * stretch_x)),
                min(area.h, int(image.height * stretch_y)),
            )
            # Rough stretching shows only where pixels are big, and those pictures are small.
            fine = self._scale < 2 and area.w * area.h < _SMALL_STRETCH
            image = (pygame.transform.smoothscale if fine else pygame.transform.scale)(image, size)
        corner = area.x + (area.w - image.width) // 2, area.y + (area.h - image.height) // 2
        if alpha == 255:
            self._screen.blit(image, corner)
        else:
            image.set_alpha(alpha)
            self._screen.blit(image, corner)
            image.set_alpha(255)


def _is_still(item: Placed) -> bool:
    return item.alpha == 255 and item.stretch_x == 1 and item.stretch_y == 1


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """A few patches that cover all the areas, and don't overlap."""
    patches: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
