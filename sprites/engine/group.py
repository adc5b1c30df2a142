"""Pictures that move as one. A group is sent to the compositor once, and then costs as one art."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from sprites.engine.ambient import Channel, Motion
from sprites.engine.art import Art


class Placed(NamedTuple):
    """Where a picture's pivot stands. A negative `stretch_x` mirrors it."""

    art: "Picture"
    x: float = 0
    y: float = 0
    stretch_x: float = 1
    stretch_y: float = 1
    alpha: float = 1
    # In degrees, clockwise.
    angle: float = 0


class Group:
    """Pictures placed about a pivot at (0, 0), from back to front. Make one with `group`."""

    __slots__ = ("__weakref__", "motion", "placed")

    def __init__(self, placed: tuple[Placed, ...], motion: Motion) -> None:
        self.placed, self.motion = placed, motion


Picture = Art | Group

_GROUPS: WeakValueDictionary[tuple[tuple[Placed, ...], Motion], Group] = WeakValueDictionary()


def group(placed: Iterable[Placed], motion: Motion = ()) -> Group:
    """Equal groups are one object, so that finding one's texture takes no walk through it."""
    key = tuple(placed), motion
    found = _GROUPS.get(key)
    if found is None:
        found = _GROUPS[key] = Group(*key)
    return found


@lru_cache(maxsize=256)
def moving(picture: Picture, motion: Motion) -> Group:
    return group([Placed(picture)], motion)


@lru_cache(maxsize=256)
def tilted(picture: Picture, degrees: float) -> Group:
    return group([Placed(picture, angle=degrees)])


@lru_cache(maxsize=1024)
def sized(
    picture: Picture, times: float, enlarge: Callable[[Art, float], Art] = Art.enlarged
) -> Picture:
    """The picture at another size, and painted for that size. A zoom only stretches it."""
    if isinstance(picture, Art):
        return enlarge(picture, times)
    placed = (
        each._replace(art=sized(each.art, times, enlarge), x=each.x * times, y=each.y * times)
        for each in picture.placed
    )
    motion = tuple(
        wave._replace(amount=wave.amount * times)
        if wave.channel in (Channel.X, Channel.Y)
        else wave
        for wave in picture.motion
    )
    return group(placed, motion)


def arts_in(placed: Iterable[Placed]) -> Iterator[Art]:
    """Every art, however deep in groups, from back to front."""
    for each in placed:
        if isinstance(each.art, Art):
            yield each.art
        else:
            yield from arts_in(each.art.placed)
