"""A character from the waist up, posed for a mood. (0, 0) is the middle of the basket's rim."""

from functools import lru_cache
from typing import NamedTuple

from game.progress.outfit import Outfit
from sprites.characters.faces import Mood, face
from sprites.characters.heads import Head, part
from sprites.characters.joints import hinged, layers, mirrored, now_and_then, own_time, swapping
from sprites.characters.pets import pet_art
from sprites.engine.ambient import Channel, Motion, Shape, Wave, bob, sway
from sprites.engine.group import Picture, Placed

# The middle of the face, and the top of an ordinary head.
FACE_Y, FIGURE_TOP = -69, -133
_NECK, _SHOULDER, _TAIL_ROOT = (0, 32), (22, -24), (-30, 14)
# A pet sits on the outer corner of the rim, away from the marks and the hidden cards.
_PERCH = -57, -1
USUAL = Outfit()
_PAIR_SCALE, _PAIR_APART = 0.88, 43
_WAVE_LASTS, _WAVE_EVERY = 1.7, 14


class _Pose(NamedTuple):
    left: str
    right: str
    tilt: float
    drop: float
    # How the whole figure, its head, its arms and its tail move.
    whole: Motion = ()
    head: Motion = ()
    arms: Motion = ()
    tail: Motion = sway(5, 2.9)


_BREATH = (Wave(Channel.HEIGHT, Shape.SWING, 0.014, 3.1),)
_HOP = (Wave(Channel.Y, Shape.BUMP, -5, 0.55),)
_WAG = sway(9, 0.55)
_GLANCE = sway(2, 5.3) + now_and_then(Channel.ANGLE, Shape.BUMP, 8, 2.2, 9.1)
_POSES = {
    Mood.CALM: _Pose("rest", "rest", -3, 0, head=_GLANCE),
    Mood.BLINKING: _Pose("rest", "rest", -3, 0, head=_GLANCE),
    Mood.THINKING: _Pose(
        "rest",
        "chin",
        -9,
        0,
        head=sway(2.5, 3.7),
        arms=now_and_then(Channel.ANGLE, Shape.WIGGLE, 7, 1.3, 3.1),
    ),
    Mood.HAPPY: _Pose("up", "up", 5, -9, _HOP, sway(4, 1.1), sway(8, 0.55), _WAG),
    Mood.WORRIED: _Pose(
        "cheek", "cheek", 5, 1, head=now_and_then(Channel.ANGLE, Shape.WIGGLE, 4, 1.6, 3.4), tail=()
    ),
    Mood.SURPRISED: _Pose("wave", "wave", 0, -6, arms=sway(4, 0.7)),
    Mood.GRABBING: _Pose("up", "reach", -7, -9, head=sway(2, 1.1), arms=sway(3, 1.1), tail=_WAG),
}


def figure(head: Head, mood: Mood = Mood.CALM, outfit: Outfit = USUAL) -> Picture:
    """At unit scale. `sized` makes it another size."""
    return layers(*figure_layers(head, mood, outfit))


@lru_cache(maxsize=128)
def figure_layers(head: Head, mood: Mood, outfit: Outfit = USUAL) -> tuple[Picture, Picture]:
    """What goes behind the basket's side, and the arms and the pet, which go in front."""
    if not head.partner:
        pet = pet_art(outfit.pet, mood)
        front = layers(_arms(head, mood), pet and Placed(pet, *_PERCH))
        return _trunk(head, mood, outfit.hat), front
    # The first is mirrored, so that both of them wave and reach outwards.
    first, second = (
        (_trunk(each, mood), _arms(each, mood, crowded=True))
        for each in (head._replace(partner=None), head.partner)
    )
    behind, arms = (
        layers(
            Placed(left, -_PAIR_APART, 0, -_PAIR_SCALE, _PAIR_SCALE),
            Placed(right, _PAIR_APART, 0, _PAIR_SCALE, _PAIR_SCALE),
        )
        for left, right in zip(first, second, strict=True)
    )
    return behind, arms


def _trunk(head: Head, mood: Mood, hat: str = "") -> Picture:
    pose = _POSES[mood]
    sweat = part(head, "sweat") if mood is Mood.WORRIED else None
    top = layers(face(head, mood, hat), sweat and layers(sweat, motion=bob(2, 1.3)))
    trunk = layers(
        hinged(part(head, "tail"), _TAIL_ROOT, own_time(head, pose.tail)),
        part(head, "body"),
        Placed(hinged(top, _NECK, own_time(head, pose.head)), 0, FACE_Y, angle=pose.tilt),
        motion=own_time(head, _BREATH),
    )
    return layers(Placed(trunk, 0, pose.drop), motion=own_time(head, pose.whole))


def _arms(head: Head, mood: Mood, crowded: bool = False) -> Picture:
    pose = _POSES[mood]
    left, right = (
        hinged(
            part(head, f"arm_{name}"),
            _SHOULDER,
            () if name == "rest" else own_time(head, pose.arms),
        )
        for name in (pose.left, pose.right)
    )
    if mood is Mood.CALM:
        right = swapping(head, right, _waving(head), _WAVE_LASTS, _WAVE_EVERY)
    whole = own_time(head, pose.whole)
    if crowded and pose.left in ("up", "wave"):
        # That hand would cover the partner's face, so it keeps hold of the rim.
        holding = mirrored(layers(part(head, "arm_rest")))
        return layers(holding, layers(Placed(right, 0, pose.drop), motion=whole))
    return layers(Placed(layers(mirrored(left), right), 0, pose.drop), motion=whole)


def _waving(head: Head) -> Picture:
    """An arm that rises from the rim, waves, and sinks back."""
    rise = now_and_then(Channel.ANGLE, Shape.BUMP, -44, _WAVE_LASTS, _WAVE_EVERY)
    wave = now_and_then(Channel.ANGLE, Shape.WIGGLE, 13, _WAVE_LASTS, _WAVE_EVERY)
    return hinged(part(head, "arm_wave"), _SHOULDER, own_time(head, rise + wave), 34)
