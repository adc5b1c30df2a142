"""The game's SVG pictures as images, so that paper has the very same characters."""

import re
from io import BytesIO

import pygame

from sprites.engine.ambient import Channel
from sprites.engine.art import Art
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.svg import source, view_box

_WRAPPER = re.compile(r"</?svg[^>]*>")


def jpeg(picture: Picture, view: Box, pixels_high: int) -> BytesIO:
    """What `view` holds of a picture at rest, on white. It must be made of SVG files alone."""
    x, y, w, h = view
    text = (
        f'<svg width="{w}" height="{h}" viewBox="{x} {y} {w} {h}">'
        f'<rect x="{x - w}" y="{y - h}" width="{3 * w}" height="{3 * h}" fill="#FFFFFF"/>'
        f"{_shapes(picture)}</svg>"
    )
    size = round(pixels_high * w / h), pixels_high
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(BytesIO(text.encode()), size), file, "jpg")
    file.seek(0)
    return file


def _shapes(picture: Picture) -> str:
    if isinstance(picture, Art):
        name, swaps = picture.details
        assert isinstance(name, str) and isinstance(swaps, tuple)
        left, top, w, h = view_box(name)
        (x, y), power = picture.offset, picture.power
        place = f"translate({x} {y}) scale({power}) translate({-left - w / 2} {-top - h / 2})"
        return f'<g transform="{place}">{_WRAPPER.sub("", source(name, swaps))}</g>'
    if any(wave.channel is Channel.APPEAR for wave in picture.motion):
        return ""
    return "".join(
        f'<g transform="translate({x} {y}) rotate({angle}) scale({wide} {high})">{_shapes(art)}</g>'
        for art, x, y, wide, high, _alpha, angle in picture.placed
    )
