"""Shows a canvas, repainting only the parts that differ from the last one shown."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from operator import eq

import pygame

from sprites.engine.art import Art
from sprites.engine.art_cache import ArtCache
from sprites.engine.canvas import Placed, paint_veil

_MOST_PATCHES = 10
_SCREENS_OF_ART, _LEAST_ART = 5, 24_000_000
_SMALL_STRETCH = 20_000


class Renderer:
    def __init__(self) -> None:
        self._cache = ArtCache()
        self._scale = 0.0
        self.forget()

    def forget(self) -> None:
        """Repaint everything next time, as the screen no longer holds the last frame."""
        self._shown: list[Placed] = []
        self._areas: list[pygame.Rect] = []
        # The picture up to the last veil, and what it was made of.
        self._veiled: pygame.Surface | None = None
        self._veiled_items: list[Placed] = []

    def aim(self, screen: pygame.Surface, scale: float, full_pixels: int) -> None:
        self._screen, self._scale = screen, scale
        self._cache.budget = max(_LEAST_ART, _SCREENS_OF_ART * 4 * full_pixels)
        self.forget()

    def prepare(self, placed: list[Placed], out_of_time: Callable[[], bool]) -> bool:
        """Paint the art that this frame lacks. False if time ran out first."""
        pairs = zip_longest(placed, self._shown[: len(placed)])
        new = ((item.art, _is_still(item)) for item, before in pairs if item != before)
        return self._paint(new, out_of_time)

    def paint_ahead(self, arts: list[Art], out_of_time: Callable[[], bool]) -> bool:
        return self._paint(((art, True) for art in arts), out_of_time)

    def _paint(self, wanted: Iterable[tuple[Art, bool]], out_of_time: Callable[[], bool]) -> bool:
        for art, packed in wanted:
            if not self._cache.has(art, self._scale, packed):
                self._touch(self._cache.image(art, self._scale, packed))
                if out_of_time():
                    return False
        return True

    def _touch(self, image: pygame.Surface) -> None:
        """SDL packs an image when it is first blitted. Pay for that now, within the budget."""
        pixel = self._screen.get_at((0, 0))
        self._screen.blit(image, (0, 0), (0, 0, 1, 1))
        self._screen.set_at((0, 0), pixel)

    def show(self, placed: list[Placed]) -> list[pygame.Rect]:
        """Bring the screen up to date. Returns the patches that were repainted."""
        if placed == self._shown:
            return []
        origins = _origins(placed, self._shown)
        areas = [
            self._area(item) if origin is None else self._areas[origin]
            for item, origin in zip(placed, origins, strict=True)
        ]
        patches = self._changed_patches(origins, areas)
        veiled_count = self._keep_veiled(placed, areas)
        for patch in patches:
            self._screen.set_clip(patch)
            if self._veiled:
                self._screen.blit(self._veiled, (0, 0))
            for index in patch.collidelistall(areas):
                if index >= veiled_count:
                    self._blit(self._screen, placed[index], areas[index])
        self._screen.set_clip(None)
        self._shown, self._areas = placed, areas
        return patches

    def _changed_patches(
        self, origins: list[int | None], areas: list[pygame.Rect]
    ) -> list[pygame.Rect]:
        whole = self._screen.get_rect()
        kept = [origin for origin in origins if origin is not None]
        if kept != sorted(kept):
            return [whole]
        changed = [area for area, origin in zip(areas, origins, strict=True) if origin is None]
        changed += [self._areas[gone] for gone in set(range(len(self._areas))).difference(kept)]
        return _merged([inside for area in changed if (inside := area.clip(whole))])

    def _keep_veiled(self, placed: list[Placed], areas: list[pygame.Rect]) -> int:
        """Tinting a whole screen is slow, so it is done once. Returns the count of its items."""
        ends = [index + 1 for index, item in enumerate(placed) if item.art.painter is paint_veil]
        items = placed[: max(ends, default=0)]
        if items != self._veiled_items:
            self._veiled, self._veiled_items = None, items
            if items:
                self._veiled = pygame.Surface(self._screen.size, 0, self._screen)
                for item, area in zip(items, areas, strict=False):
                    self._blit(self._veiled, item, area)
        return len(items)

    def _area(self, item: Placed) -> pygame.Rect:
        scale = self._scale
        w = max(1, round(item.art.w * scale * item.stretch_x))
        h = max(1, round(item.art.h * scale * item.stretch_y))
        return pygame.Rect(round(item.x * scale - w / 2), round(item.y * scale - h / 2), w, h)

    def _blit(self, target: pygame.Surface, item: Placed, area: pygame.Rect) -> None:
        image = self._cache.image(item.art, self._scale, _is_still(item))
        if item.stretch_x != 1 or item.stretch_y != 1:
            size = (
                min(area.w, int(image.width * item.stretch_x)),
                min(area.h, int(image.height * item.stretch_y)),
            )
            # Rough stretching shows only where pixels are big, and those pictures are small.
            fine = self._scale < 2 and area.w * area.h < _SMALL_STRETCH
            image = (pygame.transform.smoothscale if fine else pygame.transform.scale)(image, size)
        corner = area.x + (area.w - image.width) // 2, area.y + (area.h - image.height) // 2
        if item.alpha == 255:
            target.blit(image, corner)
            return
        image.set_alpha(item.alpha)
        if item.art.painter is paint_veil:
            target.blits([(image, (0, top)) for top in range(0, target.height, image.height)])
        else:
            target.blit(image, corner)
        image.set_alpha(255)


def _origins(placed: list[Placed], before: list[Placed]) -> list[int | None]:
    """Each item's index in the frame before, if it was there. Few are hashed, as that is slow."""
    unmoved = {index for index, same in enumerate(map(eq, placed, before)) if same}
    others = {item: index for index, item in enumerate(before) if index not in unmoved}
    return [
        index if index in unmoved else others.pop(item, None) for index, item in enumerate(placed)
    ]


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
