"""A picture as SVG text, so that paper has the very same art as the screen."""

import re

from sprites.engine.ambient import Channel
from sprites.engine.art import Art
from sprites.engine.group import Picture
from sprites.engine.svg import source, view_box

_WRAPPER = re.compile(r"</?svg[^>]*>")


def shapes(picture: Picture) -> str:
    """The picture at rest. It must be made of SVG files alone."""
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
        f'<g transform="translate({x} {y}) rotate({angle}) scale({wide} {high})">{shapes(art)}</g>'
        for art, x, y, wide, high, _alpha, angle in picture.placed
    )
