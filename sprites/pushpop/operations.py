"""What each operation does to a balloon, acted out. Each act is for 0 < t < 1."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.maths.cards import Op
from sprites.characters.balloons import Rider, balloon
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import line_art
from sprites.engine.shapes import disc, puff
from sprites.engine.tween import between, ease_out, lerp, part, smooth, staggered, there_and_back
from sprites.theme import HIGHLIGHT, INK


class Act(NamedTuple):
    rider: Rider
    centre: Point
    radius: float
    # The free sky beside the balloon.
    room: Box
    colour: str
    # The card's number.
    number: int
    # What a copy or a share has written on it, and what is left over.
    label: str
    remainder: str = ""


def _flight(moment: float, turn: int, count: int) -> float:
    return smooth(staggered(part(moment, 0.4, 1), turn, count, 0.5))


def _puffs(canvas: Canvas, act: Act, t: float, inward: bool) -> None:
    for index, place in enumerate(act.room.tiles(act.number, 1, 4, 58)):
        # Coming in, they line up and then fly. Going out is the same, backwards.
        turn = index if inward else act.number - 1 - index
        moment = t if inward else 1 - t
        shown = ease_out(staggered(part(moment, 0, 0.25), turn, act.number, 0.6))
        flown = _flight(moment, turn, act.number)
        zoom = shown * (1 - part(flown, 0.75, 1))
        centre = between(place.centre, act.centre, flown, act.radius * 0.4)
        canvas.put(puff(round(place.w), act.colour), centre, zoom)
        canvas.put(line_art(str(index + 1), int(place.w * 0.42), act.colour), centre, zoom)


def puffs_passed(op: Op, count: int, t: float) -> int:
    """How many have gone into the balloon, or come out, so that its number can count along."""
    moment = t if op is Op.ADD else 1 - t
    inside = sum(_flight(moment, turn, count) > 0.8 for turn in range(count))
    return inside if op is Op.ADD else count - inside


def add(canvas: Canvas, act: Act, t: float) -> None:
    """Puffs of air go in."""
    _puffs(canvas, act, t, inward=True)


def subtract(canvas: Canvas, act: Act, t: float) -> None:
    """Puffs escape."""
    _puffs(canvas, act, t, inward=False)


def _pieces(act: Act, count: int) -> tuple[list[Point], int]:
    """Places for equal balloons, and their radius. The first stays on the basket's ropes."""
    boxes = act.room.tiles(max(1, count - 1), 1.15, 3, act.radius * 1.8)
    radius = int(boxes[0].w / 2)
    own = act.centre[0], act.centre[1] + (act.radius - radius) * 1.1
    return [own, *(box.centre for box in boxes)][:count], radius


def _draw_own(canvas: Canvas, act: Act, label: str, place: Point, radius: int, t: float) -> None:
    small = ease_out(part(t, 0, 0.25)) - smooth(part(t, 0.75, 1))
    zoom = lerp(act.radius / radius, 1, small) if small < 1 else 1
    balloon(canvas, act.rider, label, between(act.centre, place, small), radius, zoom)


def multiply(canvas: Canvas, act: Act, t: float) -> None:
    """The balloon appears n times, and the copies merge."""
    (own, *copies), radius = _pieces(act, act.number)
    for index, place in enumerate(copies):
        out = ease_out(staggered(part(t, 0.05, 0.4), index, len(copies), 0.6))
        away = out - smooth(part(t, 0.72, 1))
        if away > 0:
            balloon(canvas, act.rider, act.label, between(own, place, away), radius)
    _draw_own(canvas, act, act.label, own, radius, t)


def divide(canvas: Canvas, act: Act, t: float) -> None:
    """The balloon splits into n equal ones. One stays, and the rest drift off."""
    (own, *others), radius = _pieces(act, act.number + 1 if act.remainder else act.number)
    split, leaving = ease_out(part(t, 0, 0.3)), smooth(part(t, 0.7, 1))
    for index, place in enumerate(others, 1):
        x, y = between(own, place, split)
        centre = x, y - leaving * act.room.h * (0.25 + index % 3 * 0.08)
        if index < act.number:
            balloon(canvas, act.rider, act.label, centre, radius, 1 - leaving)
        else:
            canvas.put(disc(round(radius * 1.5), HIGHLIGHT), centre, 1 - leaving)
            canvas.put(line_art(act.remainder, int(radius * 0.66), INK), centre, 1 - leaving)
    _draw_own(canvas, act, act.label, own, radius, t)


def swell(op: Op, t: float) -> float:
    """The size of the balloon itself while that goes on."""
    if op in (Op.MULTIPLY, Op.DIVIDE):
        return 0 if 0 < t < 1 else 1  # The act draws it.
    if op is Op.SUBTRACT:
        return 1 - 0.12 * there_and_back(part(t, 0, 0.6))
    return 1 + 0.14 * there_and_back(part(t, 0.65, 1))


ACTS: Mapping[Op, Callable[[Canvas, Act, float], None]] = {
    Op.ADD: add,
    Op.SUBTRACT: subtract,
    Op.MULTIPLY: multiply,
    Op.DIVIDE: divide,
}
