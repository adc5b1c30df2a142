"""The icons, drawn from the picture on the splash screen."""

import io
import re

import pygame

from cli.site.sources import Files, page_text

_TILE = """<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}"
viewBox="0 0 100 100">
<defs><linearGradient id="sky" x1="0" y1="0" x2="0" y2="100" gradientUnits="userSpaceOnUse">
<stop offset="0" stop-color="#2F9BEE"/><stop offset="1" stop-color="#BDEBF8"/>
</linearGradient></defs>
<rect width="100" height="100" rx="{corner}" fill="url(#sky)"/>
<g transform="translate({margin} {margin}) scale({scale})">{picture}</g>
</svg>"""


def icon(size: int, maskable: bool = False) -> bytes:
    """A PNG. Android may crop a maskable icon to a circle, so that one has a wide margin."""
    picture = re.sub(r"</?svg[^>]*>", "", page_text("picture.svg"))
    corner, margin = (0, 13) if maskable else (22, 2)
    tile = _TILE.format(
        size=size, corner=corner, margin=margin, scale=1 - margin / 50, picture=picture
    )
    png = io.BytesIO()
    pygame.image.save(pygame.image.load(io.BytesIO(tile.encode()), "icon.svg"), png, "icon.png")
    return png.getvalue()


def home_screen_icons() -> Files:
    return {
        "icon-192.png": icon(192),
        "icon-512.png": icon(512),
        "icon-maskable.png": icon(512, maskable=True),
    }
