"""Pets from the hangar, which feel what their rider feels."""

from functools import lru_cache
from typing import NamedTuple

from sprites.characters.faces import Mood
from sprites.characters.heads import Head
from sprites.characters.joints import hinged, layers, mirrored, now_and_then, own_time, swapping
from sprites.characters.wardrobe import file_of, part_of
from sprites.engine.ambient import Channel, Motion, Shape, Wave, bob, sway
from sprites.engine.art import Art
from sprites.engine.group import Picture, Placed
from sprites.engine.svg import svg

_SHOULDER, _TAIL_ROOT = (11, -17), (-8, -6)
_HOVER = -7


class _Build(NamedTuple):
    eyes_y: float = -32
    # A bird's beak is part of its body.
    mouth_y: float | None = -24
    hovers: bool = False
    arms: Motion = ()


_BUILDS = {
    "duck": _Build(-33, None),
    "parrot": _Build(mouth_y=None),
    "frog": _Build(-39, -26),
    "bee": _Build(hovers=True, arms=sway(16, 0.22)),
    "ghost": _Build(hovers=True),
}


class _Pose(NamedTuple):
    look: str
    # The angle of its arms, and its height as a share of the usual.
    arms: float
    height: float
    whole: Motion
    flap: Motion = ()
    tail: Motion = sway(9, 2.1)


_PLAYING = (
    *now_and_then(Channel.Y, Shape.BUMP, -7, 0.35, 6.1),
    *now_and_then(Channel.ANGLE, Shape.WIGGLE, 7, 1.4, 8.3, 0.5),
    Wave(Channel.HEIGHT, Shape.SWING, 0.025, 1.9),
)
_AT_EASE = _Pose("idle", 0, 1, _PLAYING, now_and_then(Channel.ANGLE, Shape.BUMP, -90, 0.35, 6.1))
_CHEERING = _Pose(
    "cheer", -105, 1.04, (Wave(Channel.Y, Shape.BUMP, -10, 0.42),), sway(18, 0.42), sway(16, 0.42)
)
_POSES = {
    Mood.CALM: _AT_EASE,
    Mood.BLINKING: _AT_EASE,
    Mood.THINKING: _Pose("idle", 70, 1, sway(7, 3.1)),
    Mood.HAPPY: _CHEERING,
    Mood.GRABBING: _CHEERING,
    Mood.WORRIED: _Pose("dismay", 175, 0.84, (Wave(Channel.X, Shape.SWING, 0.9, 0.2),), tail=()),
    Mood.SURPRISED: _Pose("surprise", -70, 1.12, (), sway(8, 0.3), ()),
}


@lru_cache(maxsize=128)
def pet_art(name: str, mood: Mood = Mood.CALM) -> Picture | None:
    """At unit scale, about its feet."""
    file = file_of("pet", name)
    if not file:
        return None
    build, pose, pace = _BUILDS.get(name, _Build()), _POSES[mood], Head(name)
    eyes: Picture = _feature(f"eyes_{pose.look}")
    if pose.look == "idle":
        eyes = swapping(pace, eyes, _feature("eyes_blink"), 0.14, 3.1)
    flap = own_time(pace, pose.flap + build.arms)
    arm = hinged(part_of("pet", name, "arm"), _SHOULDER, flap, pose.arms)
    pet = layers(
        hinged(part_of("pet", name, "tail"), _TAIL_ROOT, own_time(pace, pose.tail)),
        svg(file),
        Placed(eyes, 0, build.eyes_y),
        Placed(_feature(f"mouth_{pose.look}"), 0, build.mouth_y) if build.mouth_y else None,
        mirrored(arm),
        arm,
    )
    lift, hover = (_HOVER, bob(3, 1.7)) if build.hovers else (0, ())
    return layers(Placed(pet, 0, lift, 1, pose.height), motion=own_time(pace, pose.whole + hover))


def _feature(name: str) -> Art:
    return svg(f"hangar/pet_face/{name}")
