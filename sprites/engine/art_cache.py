"""Painted art, kept within a memory budget. What has gone unused longest is dropped first."""

from collections import OrderedDict

import pygame

from sprites.engine.art import Art

# Art this big is never stretched, so it is not kept in both forms.
_LARGE = 200_000


class ArtCache:
    def __init__(self) -> None:
        self.budget = 0
        self._held = 0
        self._images: OrderedDict[tuple[Art, float, bool], pygame.Surface] = OrderedDict()

    def has(self, art: Art, scale: float, packed: bool) -> bool:
        return (art, scale, packed) in self._images

    def image(self, art: Art, scale: float, packed: bool) -> pygame.Surface:
        """The painted art. Packed, it blits faster in a browser, but can't stretch or fade."""
        key = art, scale, packed
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = self._pack(art, scale) if packed else _paint(art, scale)
        self._held += _bytes(image)
        while self._held > self.budget and len(self._images) > 1:
            self._held -= _bytes(self._images.popitem(last=False)[1])
        return image

    def _pack(self, art: Art, scale: float) -> pygame.Surface:
        large = art.w * art.h * scale * scale > _LARGE
        image = _paint(art, scale) if large else self.image(art, scale, False).copy()
        if image.get_masks()[3]:
            image.set_alpha(255, pygame.RLEACCEL)
        return image


def _paint(art: Art, scale: float) -> pygame.Surface:
    image = art.paint(scale)
    return image.convert_alpha() if image.get_masks()[3] else image


def _bytes(image: pygame.Surface) -> int:
    return image.width * image.height * 4 + 400
