"""Joining a character's parts, and the small movements that keep them alive."""

from zlib import crc32

from sprites.characters.heads import Head
from sprites.engine.ambient import Channel, Motion, Shape, Wave
from sprites.engine.box import Point
from sprites.engine.group import Picture, Placed, group


def layers(*pictures: Picture | Placed | None, motion: Motion = ()) -> Picture:
    """From back to front, leaving out the parts that a character lacks."""
    placed = (each if isinstance(each, Placed) else Placed(each) for each in pictures if each)
    return group(placed, motion)


def hinged(picture: Picture | None, hinge: Point, motion: Motion, angle: float = 0) -> Picture:
    """A part where it was drawn, turned and moving about the hinge."""
    if not picture:
        return group(())
    x, y = hinge
    return group([Placed(group([Placed(picture, -x, -y)], motion), x, y, angle=angle)])


def mirrored(picture: Picture) -> Placed:
    return Placed(picture, stretch_x=-1)


def own_time(head: Head, motion: Motion) -> Motion:
    """The motion at this character's pace, so that no two of them move in step."""
    seed = crc32(head.folder.encode())
    pace, lead = 0.88 + seed % 29 / 100, seed % 97 / 97
    return tuple(
        wave._replace(seconds=wave.seconds * pace, phase=(wave.phase + lead) % 1) for wave in motion
    )


def now_and_then(
    channel: Channel, shape: Shape, amount: float, lasting: float, every: float, phase: float = 0
) -> Motion:
    return (Wave(channel, shape, amount, every, phase, lasting / every),)


def swapping(
    head: Head, usual: Picture | None, other: Picture | None, lasting: float, every: float
) -> Picture:
    """Shows `other` in the place of `usual` now and then."""
    hide, show = (
        own_time(head, now_and_then(channel, Shape.ON, 1, lasting, every))
        for channel in (Channel.FADE, Channel.APPEAR)
    )
    return layers(layers(usual, motion=hide), layers(other, motion=show))
