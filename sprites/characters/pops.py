"""What flies out when a child pops a balloon, reaches a star or wins."""

from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from sprites.characters.wardrobe import file_of, part_of, pieces_of
from sprites.engine.ambient import Motion, spin, sway
from sprites.engine.art import Art
from sprites.engine.box import Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Placed, group, moving
from sprites.engine.tween import ease_out, lerp, overshoot, part, staggered

# The radius of the balloon that the pieces are drawn for.
_DRAWN_RADIUS = 52
_RINGS, _IN_A_RING, _ROCKETS = 3, 8, 7


class _Flight(NamedTuple):
    # How far the pieces fall and swing, in radii, and how each one turns.
    fall: float = 0.6
    swing: float = 0
    turning: Motion = ()


_FLIGHTS = {
    "streamers": _Flight(0.9, 0.08, sway(20, 0.5)),
    "flowers": _Flight(0.3, 0, spin(1.8)),
    "feathers": _Flight(0.8, 0.25, sway(35, 1.1)),
    "sweets": _Flight(2, 0, spin(1.1)),
    "splash": _Flight(1.6),
}


def pop_effect(canvas: Canvas, name: str, centre: Point, radius: float, t: float) -> None:
    """For a balloon of this radius, as `t` goes from 0 to 1. The usual pop adds nothing."""
    if not (file_of("pop", name) and 0 < t < 1):
        return
    if name == "fireworks":
        _draw_fireworks(canvas, centre, round(radius), t)
    else:
        _draw_shower(canvas, name, centre, round(radius), t)


def pop_pieces(name: str, radius: float) -> list[Art]:
    """All the art that this pop needs, for `ui.upcoming`."""
    if not file_of("pop", name):
        return []
    middle = _middle(name, round(radius))
    return pieces_of("pop", name, round(radius) / _DRAWN_RADIUS) + ([middle] if middle else [])


def _middle(name: str, radius: int) -> Art | None:
    return part_of("pop", name, "middle", radius / _DRAWN_RADIUS)


def _draw_shower(canvas: Canvas, name: str, centre: Point, radius: int, t: float) -> None:
    flight, (x, y) = _FLIGHTS.get(name, _Flight()), centre
    if middle := _middle(name, radius):
        canvas.put(middle, centre, 1.7 * overshoot(part(t, 0, 0.25)), 1 - part(t, 0.25, 0.5))
    for index, ring in enumerate(_rings(name, radius)):
        own = staggered(t, index, _RINGS, 0.85)
        place = (
            x + radius * flight.swing * sin(own * 9 + index * 2),
            y + radius * flight.fall * own**2,
        )
        alpha = part(own, 0, 0.05) - part(own, 0.75, 1)
        canvas.put(ring, place, lerp(0.25, 1, ease_out(part(own, 0, 0.5))), alpha)


@lru_cache(maxsize=16)
def _rings(name: str, radius: int) -> tuple[Group, ...]:
    """The outermost comes first."""
    pieces, flight = pieces_of("pop", name, radius / _DRAWN_RADIUS), _FLIGHTS.get(name, _Flight())

    def placed(ring: int, index: int) -> Placed:
        turn = (index + ring * 0.4) / _IN_A_RING
        far = radius * (2.5 - 0.6 * ring - 0.3 * (index % 2))
        piece = moving(pieces[(index + ring) % len(pieces)], flight.turning)
        return Placed(piece, far * sin(tau * turn), -far * cos(tau * turn), angle=360 * turn)

    return tuple(group(placed(ring, each) for each in range(_IN_A_RING)) for ring in range(_RINGS))


def _draw_fireworks(canvas: Canvas, centre: Point, radius: int, t: float) -> None:
    bursts = pieces_of("pop", "fireworks", radius / _DRAWN_RADIUS)
    for index in range(_ROCKETS):
        own, turn = staggered(t, index, _ROCKETS, 0.55), tau * index * 3 / _ROCKETS
        x, y = centre[0] + radius * 1.5 * sin(turn), centre[1] - radius * 1.4 * cos(turn)
        place, zoom = (x, y + radius * 0.25 * own**2), 1.3 * ease_out(part(own, 0, 0.7))
        canvas.put(bursts[index % len(bursts)], place, zoom, 1 - part(own, 0.7, 1))
