"""Motion that is declared once, and that the compositor keeps up without a new layout.

build/page/shell/ambient.js works out the same waves for a page.
"""

from enum import StrEnum, auto
from math import pi, sin, tau
from typing import NamedTuple


class Channel(StrEnum):
    """What a wave changes."""

    X = auto()
    Y = auto()
    # In degrees, clockwise.
    ANGLE = auto()
    # These two add a share of the size.
    WIDTH = auto()
    HEIGHT = auto()
    # At 1, FADE hides a picture. APPEAR shows one that is hidden at rest.
    FADE = auto()
    APPEAR = auto()


class Shape(StrEnum):
    # To 1, to -1 and back.
    SWING = auto()
    # Three swings that swell and die away.
    WIGGLE = auto()
    # To 1 and back.
    BUMP = auto()
    # 1 throughout.
    ON = auto()
    # From 0 to 1. At rest it stays where it has got to, while the others return to 0.
    RAMP = auto()


class Wave(NamedTuple):
    channel: Channel
    shape: Shape
    amount: float
    seconds: float
    # How far into its cycle it starts, from 0 to 1.
    phase: float = 0
    # The share of each cycle that the shape takes. It is 0 for the rest.
    share: float = 1

    def at(self, clock: float, liveliness: float) -> float:
        t = (clock / self.seconds + self.phase) % 1 / self.share
        if t >= 1:
            return 0
        match self.shape:
            case Shape.RAMP:
                return self.amount * t
            case Shape.SWING:
                level = sin(tau * t)
            case Shape.WIGGLE:
                level = sin(3 * tau * t) * sin(pi * t)
            case Shape.BUMP:
                level = sin(pi * t)
            case Shape.ON:
                level = 1
        return self.amount * level * liveliness


Motion = tuple[Wave, ...]


def bob(reach: float, seconds: float = 3.3, phase: float = 0) -> Motion:
    return (Wave(Channel.Y, Shape.SWING, reach, seconds, phase),)


def sway(degrees: float, seconds: float, phase: float = 0) -> Motion:
    return (Wave(Channel.ANGLE, Shape.SWING, degrees, seconds, phase),)


def spin(seconds: float, phase: float = 0) -> Motion:
    return (Wave(Channel.ANGLE, Shape.RAMP, 360, seconds, phase),)


def drift(distance: float, seconds: float, phase: float = 0) -> Motion:
    """Travels this far to the right, and starts again."""
    return (Wave(Channel.X, Shape.RAMP, distance, seconds, phase),)


def pulse(growth: float, seconds: float, phase: float = 0) -> Motion:
    both = Channel.WIDTH, Channel.HEIGHT
    return tuple(Wave(channel, Shape.SWING, growth, seconds, phase) for channel in both)
