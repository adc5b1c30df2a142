"""Art from the SVG files in sprites/assets. A file's (0, 0) is its pivot."""

import re
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from sprites.engine.art import Art, Size

ASSETS = Path(__file__).parents[1] / "assets"
# Each a colour in the file, and the one to paint in its place.
Swaps = tuple[tuple[str, str], ...]

_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')
_COLOUR = re.compile(r"#[0-9A-F]{6}\b")


@lru_cache(maxsize=1024)
def svg(name: str, times: float = 1, swaps: Swaps = ()) -> Art:
    """The file `name`.svg, at this many layout units to one of its own."""
    x, y, w, h = view_box(name)
    return Art(paint_svg, w, h, (name, swaps), offset=(x + w / 2, y + h / 2)).enlarged(times)


def radial(art: Art) -> Art:
    return art._replace(is_radial=True)


@cache
def view_box(name: str) -> tuple[float, ...]:
    """The file's left, top, width and height."""
    return tuple(map(float, _VIEW_BOX.findall(source(name))[0].split()))


def colours_in(name: str) -> list[str]:
    return sorted(set(_COLOUR.findall(source(name))))


def source(name: str, swaps: Swaps = ()) -> str:
    text, colours = (ASSETS / f"{name}.svg").read_text(encoding="utf-8"), dict(swaps)
    return _COLOUR.sub(lambda found: colours.get(found[0], found[0]), text) if swaps else text


def paint_svg(size: Size, name: str, swaps: Swaps) -> pygame.Surface:
    return pygame.image.load_sized_svg(BytesIO(source(name, swaps).encode()), size.pixels)
