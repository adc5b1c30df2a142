"""What each operation does to a balloon, acted out. Each act is for 0 < t < 1."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.maths.cards import Op
from sprites.characters.balloons import Rider, skin_of
from sprites.engine.art import Art
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import ripple, sparkles
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import line_art, width
from sprites.engine.svg import svg
from sprites.engine.tween import (
    between,
    ease_out,
    lerp,
    overshoot,
    part,
    smooth,
    staggered,
    there_and_back,
)
from sprites.maths.tag import number_tag, tag_width
from sprites.theme import INK

# From an envelope's centre to its mouth, in radii.
_MOUTH = 1.08
_PUFF = 62


class Act(NamedTuple):
    rider: Rider
    # Of the envelope's round part.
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


def _zoomed(art: Art, times: float) -> Placed:
    """The pieces' size depends on the card, so they shrink one texture that is ready."""
    return Placed(art, 0, 0, times, times)


def _flight(moment: float, turn: int, count: int) -> float:
    return smooth(staggered(part(moment, 0.4, 1), turn, count, 0.5))


@lru_cache(maxsize=64)
def _puff(count: int, side: int, colour: str) -> Group:
    cloud = _zoomed(svg("effects/puff", _PUFF / 93, (("#00795C", colour),)), side / _PUFF)
    return group([cloud, Placed(line_art(str(count), int(side * 0.48), colour))])


def _puffs(canvas: Canvas, act: Act, t: float, inward: bool) -> None:
    for index, place in enumerate(act.room.tiles(act.number, 0.9, 3, _PUFF)):
        # Coming in, they line up and then fly. Going out is the same, backwards.
        turn = index if inward else act.number - 1 - index
        moment = t if inward else 1 - t
        shown = overshoot(staggered(part(moment, 0, 0.25), turn, act.number, 0.6))
        flown = _flight(moment, turn, act.number)
        zoom = shown * (1 - part(flown, 0.75, 1))
        centre = between(place.centre, act.centre, flown, act.radius * 0.4)
        passing = part(flown, 0.6, 1)
        ripple(canvas, act.centre, act.radius * 0.4, passing if inward else 1 - passing)
        lean = 14 * there_and_back(flown) * (1 if act.centre[0] > place.centre[0] else -1)
        canvas.put(_puff(index + 1, round(place.w), act.colour), centre, zoom, angle=lean)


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
    boxes = act.room.tiles(max(1, count - 1), 1.05, 3, act.radius * 1.6)
    radius = int(boxes[0].w / 2)
    own = act.centre[0], act.centre[1] + (act.radius - radius) * _MOUTH
    return [own, *(box.at(0.5, 0.45) for box in boxes)][:count], radius


def _tag(act: Act, radius: int) -> Group:
    """For a balloon of this radius. A small one's tag takes more of it, to stay readable."""
    height = min(max(radius * 1.1, 24), radius * 1.4, radius * 200 / tag_width(act.label, 100))
    return number_tag(act.label, int(height), act.rider.colour)


def _piece(act: Act, radius: int) -> Group:
    skin = skin_of(act.rider, act.radius)
    return group([_zoomed(skin, radius / act.radius), Placed(_tag(act, radius))])


def _draw_own(canvas: Canvas, act: Act, place: Point, radius: int, t: float) -> None:
    small = ease_out(part(t, 0, 0.25)) - smooth(part(t, 0.75, 1))
    if small == 1:
        canvas.put(_piece(act, radius), place)
        return
    centre = between(act.centre, place, small)
    zoom = lerp(1, radius / act.radius, small)
    canvas.put(skin_of(act.rider, act.radius), centre, zoom)
    canvas.put(_tag(act, radius), centre, part(small, 0, 0.4))


def multiply(canvas: Canvas, act: Act, t: float) -> None:
    """The balloon appears n times, and the copies merge."""
    (own, *copies), radius = _pieces(act, act.number)
    copy, merged = _piece(act, radius), smooth(part(t, 0.72, 0.95))
    for index, place in enumerate(copies):
        out = staggered(part(t, 0.05, 0.4), index, len(copies), 0.6)
        away = ease_out(out) * (1 - merged)
        if away > 0:
            lean = 12 * (there_and_back(out) - there_and_back(merged))
            canvas.put(copy, between(own, place, away), angle=lean if place > own else -lean)
    _draw_own(canvas, act, own, radius, t)
    sparkles(canvas, act.centre, act.radius * 1.5, part(t, 0.8, 1), 9)


def _left_over(words: str, radius: int) -> Group:
    size = int(min(radius * 0.7, radius * 1.45 / width(words)))
    return group(
        [_zoomed(svg("effects/leftover"), radius / 44), Placed(line_art(words, size, INK))]
    )


def divide(canvas: Canvas, act: Act, t: float) -> None:
    """The balloon splits into n equal ones. One stays, and the rest drift off."""
    (own, *others), radius = _pieces(act, act.number + 1 if act.remainder else act.number)
    split, leaving = ease_out(part(t, 0, 0.3)), smooth(part(t, 0.7, 1))
    share = _piece(act, radius)
    ripple(canvas, act.centre, act.radius * 0.8, part(t, 0, 0.25))
    for index, place in enumerate(others, 1):
        x, y = between(own, place, split)
        centre = x, y - leaving * act.room.h * (0.25 + index % 3 * 0.08)
        picture = share if index < act.number else _left_over(act.remainder, radius)
        canvas.put(picture, centre, 1 - leaving, angle=leaving * (index % 3 - 1) * 25)
    _draw_own(canvas, act, own, radius, t)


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
