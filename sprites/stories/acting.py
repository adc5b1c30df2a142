"""Draws any moment of any script."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from sprites.characters.balloons import Rider, gondola, rig
from sprites.characters.faces import Mood
from sprites.engine.ambient import Motion
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import confetti, ripple, sparkles
from sprites.engine.group import Picture, moving, sized
from sprites.engine.tween import between, lerp, part, smooth
from sprites.stories.script import STAGE_H, STAGE_W, Actor, Dusk, Effect, Flyer, Script, Spot

_MOST_STRETCH_X, _MOST_STRETCH_Y = 1.75, 1.3
_EFFECT_SECONDS = {Effect.SPARKLES: 0.9, Effect.RIPPLE: 0.7, Effect.CONFETTI: 2.0}
_EFFECT_REACH, _SPARKS = 60, 14


class _Pose(NamedTuple):
    place: Point = (0, 0)
    zoom: float = 1
    tall: float = 1
    angle: float = 0
    alpha: float = 1
    mood: Mood = Mood.CALM
    motion: Motion = ()


class Performance:
    """A script in a box, with a rider for each of its roles."""

    def __init__(self, script: Script, cast: Mapping[str, Rider], box: Box) -> None:
        self._script, self._cast, self.box = script, cast, box
        self._scale = scale = round(min(box.w / STAGE_W, box.h / STAGE_H), 2)
        self._across = min(box.w / STAGE_W, scale * _MOST_STRETCH_X)
        self._down = min(box.h / STAGE_H, scale * _MOST_STRETCH_Y)
        self._origin = box.centre[0], box.centre[1] + self._down * STAGE_H / 2
        self._named = {each.name: each for each in script.actors if each.name}

    @cached_property
    def pictures(self) -> list[Picture]:
        """All the art that it will need, for `ui.upcoming`."""
        return [
            self._picture(look, mood)
            for look, beats, _ in self._script.actors
            if not isinstance(look, Dusk)
            for mood in dict.fromkeys(beat.mood or Mood.CALM for beat in beats)
        ]

    def draw(self, canvas: Canvas, second: float) -> None:
        known: dict[str, _Pose] = {}
        poses = [(each, self._pose(each, second, known)) for each in self._script.actors]
        for each, pose in poses:
            if isinstance(each.look, Dusk):
                canvas.veil(each.look.colour, pose.alpha)
            elif pose.tall:
                picture = self._picture(each.look, pose.mood)
                picture = moving(picture, pose.motion) if pose.motion else picture
                zoom = pose.zoom * pose.tall
                canvas.put(picture, pose.place, zoom, pose.alpha, 1 / pose.tall, pose.angle)
        for each, pose in poses:
            for beat in each.beats:
                if beat.effect:
                    t = part(second, beat.at, beat.at + _EFFECT_SECONDS[beat.effect])
                    self._draw_effect(canvas, beat.effect, pose.place, t)

    def _draw_effect(self, canvas: Canvas, effect: Effect, place: Point, t: float) -> None:
        match effect:
            case Effect.SPARKLES:
                sparkles(canvas, place, _EFFECT_REACH * self._scale, t, _SPARKS)
            case Effect.RIPPLE:
                ripple(canvas, place, _EFFECT_REACH * self._scale, t)
            case Effect.CONFETTI:
                confetti(canvas, canvas.box, t)

    def _picture(self, look: Picture | Flyer, mood: Mood) -> Picture:
        if not isinstance(look, Flyer):
            return sized(look, self._scale)
        drawn = gondola if look.landed else rig
        return drawn(self._cast[look.role], mood, look.scale * self._scale, look.faces_left)

    def _pose(self, who: Actor, second: float, known: dict[str, _Pose]) -> _Pose:
        """Each beat eases on from where those before it have got to, so they may overlap."""
        if who.name in known:
            return known[who.name]
        place, zoom, tall, angle, alpha, mood, motion = _Pose()
        for beat in who.beats:
            if beat.at > second:
                break
            t = smooth(part(second, beat.at, beat.at + beat.lasts)) if beat.lasts else 1
            if beat.to:
                goal = self._place(beat.to, second, known)
                place = between(place, goal, t, beat.lift * self._scale)
            zoom, tall = _eased(zoom, beat.zoom, t), _eased(tall, beat.tall, t)
            angle, alpha = _eased(angle, beat.angle, t), _eased(alpha, beat.alpha, t)
            mood, motion = beat.mood or mood, motion if beat.motion is None else beat.motion
        pose = _Pose(place, zoom, tall, angle, alpha, mood, motion)
        if who.name:
            known[who.name] = pose
        return pose

    def _place(self, spot: Spot, second: float, known: dict[str, _Pose]) -> Point:
        if not spot.on:
            return self._origin[0] + spot.x * self._across, self._origin[1] + spot.y * self._down
        x, y = self._pose(self._named[spot.on], second, known).place
        return x + spot.x * self._scale, y + spot.y * self._scale


def _eased(value: float, goal: float | None, t: float) -> float:
    return value if goal is None else lerp(value, goal, t)
