"""The people and creatures who ride the balloons, and how they feel."""

from sprites.characters.avatars import AVATARS, empty_seat, two_children
from sprites.characters.creatures import (
    cat,
    chick,
    draw_pointed_ears,
    owl,
    penguin,
    puppy,
    raccoon,
    robot,
    tin_robot,
)
from sprites.characters.expressions import (
    Head,
    Mood,
    draw_beak,
    draw_eyes,
    draw_mouth,
    portrait,
    with_blink,
)

__all__ = [
    "AVATARS",
    "Head",
    "Mood",
    "cat",
    "chick",
    "draw_beak",
    "draw_eyes",
    "draw_mouth",
    "draw_pointed_ears",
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
