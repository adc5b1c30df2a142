"""Easing. Every `t` runs from 0 to 1."""

from math import pi, sin

from sprites.engine.box import Point


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def part(t: float, start: float, end: float) -> float:
    """How far `t` has come from `start` to `end`."""
    return clamp((t - start) / (end - start))


def staggered(t: float, index: int, count: int, each: float) -> float:
    """Progress of one of several things that set off in turn, each for a share of the time."""
    start = (1 - each) * index / max(1, count - 1)
    return part(t, start, start + each)


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2 if t > 0 else 0.0


def there_and_back(t: float) -> float:
    return sin(pi * t) if 0 < t < 1 else 0.0


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def between(start: Point, end: Point, t: float, lift: float = 0) -> Point:
    """A point on the way, which arcs up by `lift`."""
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - lift * there_and_back(t)
