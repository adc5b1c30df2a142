"""The game's SVG pictures as images, so that paper has the very same characters."""

from io import BytesIO

import pygame

from scenes.paper.shapes import shapes
from sprites.engine.box import Box
from sprites.engine.group import Picture


def jpeg(picture: Picture, view: Box, pixels_high: int) -> BytesIO:
    """What `view` holds of a picture at rest, on white. It must be made of SVG files alone."""
    x, y, w, h = view
    text = (
        f'<svg width="{w}" height="{h}" viewBox="{x} {y} {w} {h}">'
        f'<rect x="{x - w}" y="{y - h}" width="{3 * w}" height="{3 * h}" fill="#FFFFFF"/>'
        f"{shapes(picture)}</svg>"
    )
    size = round(pixels_high * w / h), pixels_high
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(BytesIO(text.encode()), size), file, "jpg")
    file.seek(0)
    return file
