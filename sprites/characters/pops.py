"""What flies out when a child pops a balloon, reaches a star or wins."""

from sprites.engine.box import Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import sparkles


def pop_effect(canvas: Canvas, name: str, centre: Point, radius: float, t: float) -> None:
    """For a balloon of this radius, as `t` goes from 0 to 1."""
    sparkles(canvas, centre, radius * 2, t, 24)
