"""A balloon with its rider. Its pivot is the middle of the basket's rim."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.progress.outfit import Outfit
from sprites.characters.faces import Mood
from sprites.characters.figures import figure_layers
from sprites.characters.heads import Head, shade
from sprites.characters.joints import layers
from sprites.characters.trails import resting_trail
from sprites.characters.wardrobe import file_of
from sprites.engine.ambient import Channel, Motion, Shape, Wave, bob, sway
from sprites.engine.art import Art
from sprites.engine.group import Picture, Placed, moving, sized
from sprites.engine.svg import Swaps, colours_in, svg
from sprites.theme import WHITE

# A rig's measures at scale 1, from its pivot.
RIG_TOP, BASKET_BOTTOM = -308, 56
ENVELOPE_Y, ENVELOPE_RADIUS = -240, 80
BURNER_Y = -143
WIDE_BASKET_WIDTH = 182
# Where the reaching hand is, in Mood.GRABBING.
GRAB_AT = 82, -51

_CLASSIC = "balloon/envelope_classic"
_PATTERNS = "stripes", "dots", "heart", "rainbow", "gold"
# In an envelope's file, whose pivot is its mouth.
_DRAWN_RADIUS, _DRAWN_CENTRE = 91, -98
_FLICKER = (Wave(Channel.HEIGHT, Shape.SWING, 0.16, 0.47), *sway(5, 0.83))


class Rider(NamedTuple):
    name: str
    head: Head
    colour: str
    outfit: Outfit = Outfit()


@lru_cache(maxsize=128)
def rig(rider: Rider, mood: Mood, scale: float, flip: bool = False, bare: bool = False) -> Picture:
    """The whole balloon. With `flip` the rider faces left, and a `bare` one has no envelope."""
    skin = skin_of(rider, ENVELOPE_RADIUS * scale)
    trail = resting_trail(rider.outfit.trail, scale)
    return layers(
        trail and Placed(trail, 0, BASKET_BOTTOM * scale),
        Placed(flame(scale), 0, BURNER_Y * scale),
        svg("balloon/ropes_wide" if rider.head.partner else "balloon/ropes", scale),
        None if bare else Placed(skin, 0, ENVELOPE_Y * scale),
        gondola(rider, mood, scale, flip),
    )


@lru_cache(maxsize=128)
def gondola(rider: Rider, mood: Mood, scale: float, flip: bool = False) -> Picture:
    """The rider in the basket, with nothing to hold it up."""
    behind, front = (sized(layer, scale) for layer in figure_layers(rider.head, mood, rider.outfit))
    if rider.head.partner:
        hull = svg("balloon/basket_wide", scale, _dyed(rider.colour))
    else:
        hull = basket(scale, rider.colour, rider.outfit.basket)
    side = -1 if flip else 1
    # A bought basket has a bow, which points the way that its rider faces.
    bow = side if file_of("basket", rider.outfit.basket) else 1
    return layers(
        Placed(behind, stretch_x=side), Placed(hull, stretch_x=bow), Placed(front, stretch_x=side)
    )


def basket(scale: float, colour: str, name: str = "") -> Art:
    return svg(file_of("basket", name) or "balloon/basket", scale, _dyed(colour))


def poses_of(rider: Rider, scale: float) -> list[Picture]:
    """All the art that this rider's rig may need, for `ui.upcoming`."""
    return [rig(rider, mood, scale) for mood in Mood]


@lru_cache(maxsize=128)
def envelope(radius: float, colour: str, name: str = "") -> Art:
    """A balloon's skin. Its pivot is the centre of the round part."""
    return _centred(_envelope_file(name), radius, _dyed(colour))


@lru_cache(maxsize=16)
def silhouette(radius: float, name: str = "") -> Art:
    """An envelope's shape, in white."""
    file = _envelope_file(name)
    return _centred(file, radius, tuple((each, WHITE) for each in colours_in(file)))


def is_shaped(name: str) -> bool:
    """Whether this envelope has a shape of its own, and not only a pattern."""
    return bool(file_of("balloon", name)) and name not in _PATTERNS


def _envelope_file(name: str) -> str:
    return file_of("balloon", name) or _CLASSIC


def _centred(file: str, radius: float, swaps: Swaps) -> Art:
    times = radius / _DRAWN_RADIUS
    art = svg(file, times, swaps)
    return art._replace(offset=(art.offset[0], art.offset[1] - _DRAWN_CENTRE * times))


def skin_of(rider: Rider, radius: float) -> Art:
    return envelope(radius, rider.colour, rider.outfit.balloon)


def parachute(colour: str, scale: float) -> Art:
    """A canopy and its lines. Put it behind a gondola, at the same point."""
    return svg("balloon/parachute", scale, _dyed(colour))


def flame(scale: float) -> Picture:
    """The burner's flame, which flickers. Its pivot is its foot."""
    return moving(svg("balloon/flame", scale), _FLICKER)


@cache
def _dyed(colour: str) -> Swaps:
    """From the raspberry that balloons are drawn in."""
    stripe = pygame.Color(colour)
    hue, saturation, lightness, alpha = stripe.hsla
    stripe.hsla = hue, min(saturation, 76), min(100, lightness + 10), alpha
    swaps = {
        "#D61F5C": colour,
        "#E74577": f"#{stripe.r:02X}{stripe.g:02X}{stripe.b:02X}",
        "#A21B58": shade(colour, 0.3),
    }
    if stripe.b > stripe.r:
        # The burner's orange glow would turn a cool colour grey.
        swaps |= {"#FFB04A": "#BFF4FF", "#FF6A3C": "#BFF4FF"}
    return tuple(swaps.items())


def floating(index: int, radius: float) -> Motion:
    """A balloon's bobbing. Each `index` is out of step with the others."""
    return bob(radius * 0.06, phase=index / 3)
