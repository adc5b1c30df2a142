"""Balloons that float in a menu's sky, as big as their room allows."""

from collections.abc import Sequence

from sprites.characters.balloons import BASKET_BOTTOM, ENVELOPE_RADIUS, RIG_TOP, Rider, gondola, rig
from sprites.characters.faces import Mood
from sprites.characters.figures import FIGURE_TOP
from sprites.engine.ambient import bob, sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import moving

RIG_W, RIG_H = 2 * ENVELOPE_RADIUS + 8, BASKET_BOTTOM - RIG_TOP
_GONDOLA_W = 140
_SMALLEST = 0.12


def aloft(
    canvas: Canvas,
    rider: Rider,
    box: Box,
    mood: Mood = Mood.CALM,
    index: int = 0,
    lean: float = 0,
) -> Point:
    """Returns the middle of the basket's rim. Odd balloons face left, and each bobs out of step."""
    scale = int(min(box.w / RIG_W, box.h / RIG_H) * 100) / 100
    rim = box.centre[0], box.centre[1] + (RIG_H / 2 - BASKET_BOTTOM) * scale
    if scale >= _SMALLEST:
        motion = bob(1 + 5 * scale, 4.2, index * 0.37) + sway(1.2, 6.6, index * 0.23)
        canvas.put(moving(rig(rider, mood, scale, bool(index % 2)), motion), rim, angle=lean)
    return rim


def in_basket(canvas: Canvas, rider: Rider, box: Box, mood: Mood = Mood.CALM) -> None:
    """Without the envelope, for a box in which a whole balloon's face would be too small."""
    scale = int(min(box.w / _GONDOLA_W, box.h / (BASKET_BOTTOM - FIGURE_TOP)) * 100) / 100
    rim = box.centre[0], box.centre[1] - (FIGURE_TOP + BASKET_BOTTOM) / 2 * scale
    canvas.put(gondola(rider, mood, scale), rim)


def fleet(canvas: Canvas, riders: Sequence[Rider], box: Box, mood: Mood = Mood.CALM) -> None:
    """Side by side, and every other one higher."""
    box = box.at_most(h=box.w / len(riders) * 3)
    for index, (rider, lane) in enumerate(zip(riders, box.columns(len(riders)), strict=True)):
        place = lane.cut_top(lane.h * 0.88)[0].moved(0, 0 if index % 2 else lane.h * 0.12)
        aloft(canvas, rider, place, mood, index, 3 if index % 2 else -3)
