"""The people and creatures who ride the balloons, and how they feel."""

from sprites.characters.avatars import AVATARS, empty_seat, two_children
from sprites.characters.creatures import (
    cat,
    chick,
    owl,
    penguin,
    puppy,
    raccoon,
    robot,
    tin_robot,
)
from sprites.characters.expressions import Head, Mood, portrait, with_blink

__all__ = [
    "AVATARS",
    "Head",
    "Mood",
    "cat",
    "chick",
    "empty_seat",
    "owl",
    "penguin",
    "portrait",
    "puppy",
    "raccoon",
    "robot",
    "tin_robot",
    "two_children",
    "with_blink",
]
