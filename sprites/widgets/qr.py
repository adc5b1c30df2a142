"""A QR code, with the quiet zone that a camera needs around it."""

import pygame

from sprites.engine.art import Art, Size
from sprites.theme import WHITE

QUIET_MODULES = 4


def qr_art(text: str, size: float) -> Art:
    """A white square of this size. The text may have about 2,000 characters."""
    return Art(_paint, round(size), round(size), (text,))


def qr_rows(text: str) -> list[bytearray]:
    """Its modules, with 1 for dark."""
    # Only the encoder: the rest of segno needs modules that a browser's Python may lack.
    from segno.encoder import encode

    return list(encode(text, error="m", micro=False).matrix)  # type: ignore[no-untyped-call]


def _paint(size: Size, text: str) -> pygame.Surface:
    rows = qr_rows(text)
    image = pygame.Surface(size.pixels)
    image.fill(WHITE)
    # A whole number of pixels to a module keeps every edge sharp.
    module = max(1, image.width // (len(rows) + 2 * QUIET_MODULES))
    edge = (image.width - module * len(rows)) // 2
    for down, row in enumerate(rows):
        for across, dark in enumerate(row):
            if dark:
                image.fill(
                    "#000000", (edge + across * module, edge + down * module, module, module)
                )
    return image
