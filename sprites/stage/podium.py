"""Everyone's balloon after a game, with the winners big in the middle."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.progress.outfit import Outfit
from sprites.characters.balloons import (
    BASKET_BOTTOM,
    ENVELOPE_RADIUS,
    ENVELOPE_Y,
    RIG_TOP,
    Rider,
    gondola,
    parachute,
    rig,
)
from sprites.characters.faces import Mood
from sprites.characters.pops import pop_effect
from sprites.characters.trails import flying_trail
from sprites.engine.ambient import bob, sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import halo
from sprites.engine.group import Group, Placed, group
from sprites.engine.tween import ease_out, lerp, part
from sprites.maths.tag import number_tag, tag_width

# At scale 1: a balloon's width with a little air, and its height with its tag.
_WIDTH, _HEIGHT = 166, BASKET_BOTTOM - RIG_TOP + 22
_TAG, _LEAST_TAG = 44, 26
_ONLOOKER, _RUNNER_UP = 0.56, 0.9


class Finisher(NamedTuple):
    rider: Rider
    score: str
    won: bool
    popped: bool
    # The child at this screen, who is never drawn small.
    is_me: bool


class _Stand(NamedTuple):
    picture: Group
    rim: Point
    scale: float
    won: bool
    outfit: Outfit


def podium(canvas: Canvas, box: Box, all_in: Sequence[Finisher], joyful: bool, t: float) -> None:
    """The winners rise into place as `t` goes to 1. If it is `joyful`, they stand in rays."""
    stands = _stands(box, tuple(all_in))
    if joyful:
        xs = [stand.rim[0] for stand in stands if stand.won]
        middle = sum(xs) / len(xs), box.centre[1]
        canvas.put(halo(round(box.h * 0.72), pale=True), middle, ease_out(part(t, 0.1, 0.6)))
    for picture, (x, y), scale, won, outfit in sorted(stands, key=lambda stand: stand.won):
        if won and joyful:
            start = x, y + box.h * 0.6
            y = lerp(start[1], y, ease_out(part(t, 0, 0.6)))
            foot = BASKET_BOTTOM * scale * 0.8
            flying_trail(canvas, outfit.trail, (x, start[1] + foot), (x, y + foot), scale, t)
            centre = x, y + ENVELOPE_Y * scale
            pop_effect(canvas, outfit.pop, centre, ENVELOPE_RADIUS * scale, part(t, 0.2, 1))
        canvas.put(picture, (x, y))


def _share(finisher: Finisher) -> float:
    return 1 if finisher.won else _RUNNER_UP if finisher.is_me else _ONLOOKER


@lru_cache(maxsize=4)
def _stands(box: Box, all_in: tuple[Finisher, ...]) -> list[_Stand]:
    others = sorted((each for each in all_in if not each.won), key=lambda each: not each.is_me)
    before = 1 if len(others) > 1 or any(each.is_me for each in others) else 0
    row = [*others[:before], *(each for each in all_in if each.won), *others[before:]]
    # A winner with one onlooker stays in the very middle.
    empty = _ONLOOKER if len(others) == 1 and not before else 0
    across, tallest = sum(map(_share, row)) + empty, max(map(_share, row))
    full = min(box.w / (across * _WIDTH), box.h / (tallest * _HEIGHT))
    floor = box.centre[1] + full * tallest * _HEIGHT / 2
    x, stands = box.centre[0] + (empty - across / 2) * _WIDTH * full, []
    for index, each in enumerate(row):
        scale = round(full * _share(each), 2)
        middle, x = x + scale * _WIDTH / 2, x + scale * _WIDTH
        picture = _floating(each, scale, middle > box.centre[0] + 20, index)
        stands.append(
            _Stand(
                picture,
                (middle, floor - (_HEIGHT + RIG_TOP) * scale),
                scale,
                each.won,
                each.rider.outfit,
            )
        )
    return stands


def _floating(finisher: Finisher, scale: float, flip: bool, index: int) -> Group:
    rider, mood = finisher.rider, Mood.HAPPY if finisher.won else Mood.CALM
    if finisher.popped:
        parts = [Placed(parachute(rider.colour, scale)), Placed(gondola(rider, mood, scale, flip))]
    else:
        parts = [Placed(rig(rider, mood, scale, flip))]
    motion = (*bob(5 * scale, phase=index / 3), *sway(1.5, 4.7, index / 4))
    if not finisher.score:
        return group(parts, motion)
    widest = _WIDTH * scale * 100 / tag_width(finisher.score, 100)
    height = int(min(max(_LEAST_TAG, _TAG * scale), widest))
    tag = number_tag(finisher.score, height, rider.colour, finisher.won)
    return group([*parts, Placed(tag, 0, (BASKET_BOTTOM - 4) * scale)], motion)
