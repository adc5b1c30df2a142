"""What is taken out of the client's files makes no difference to what they do."""

from io import BytesIO

import pygame

from cli.site.shrinking import shrunk
from sprites.engine.svg import ASSETS

SOURCE = b'''
def verse():
    """Prose."""
    if True:  # More prose.
        return """one
        two # three"""
'''


def pixels(content):
    return pygame.image.tobytes(pygame.image.load_sized_svg(BytesIO(content), (48, 48)), "RGBA")


def test_python_loses_its_prose_and_keeps_its_strings():
    packed, names = shrunk("verse.py", SOURCE), {}
    exec(packed, names)
    assert names["verse"]() == "one\n        two # three"
    assert b"rose" not in packed and b"\n  return" in packed


def test_every_svg_is_smaller_and_paints_the_same():
    paths = list(ASSETS.rglob("*.svg"))
    assert len(paths) > 800
    for path in paths:
        own = path.read_bytes()
        packed = shrunk(path.name, own)
        assert len(packed) < len(own) and pixels(packed) == pixels(own), path
