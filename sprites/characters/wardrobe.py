"""Finds the drawing of a thing from the hangar, in the folder of its shelf."""

from functools import cache

from sprites.engine.art import Art
from sprites.engine.svg import ASSETS, svg


@cache
def things_drawn(shelf: str) -> tuple[str, ...]:
    """The names of all that has art on this shelf, which is a field of `Outfit`."""
    # What follows an underscore names a part, as in cat_tail.
    return tuple(sorted({file.partition("_")[0] for file in _files(shelf)}))


def file_of(shelf: str, name: str) -> str | None:
    """For `svg`. None for the usual thing, and for one from a newer release."""
    return f"hangar/{shelf}/{name}" if name in things_drawn(shelf) else None


def part_of(shelf: str, name: str, part: str, times: float = 1) -> Art | None:
    """Such as a pet's tail, or None if the thing has no such part."""
    return (
        svg(f"hangar/{shelf}/{name}_{part}", times) if f"{name}_{part}" in _files(shelf) else None
    )


def pieces_of(shelf: str, name: str, times: float) -> list[Art]:
    """The three kinds of small thing that a trail or a pop is made of."""
    return [svg(f"hangar/{shelf}/{name}{ending}", times) for ending in ("", "_2", "_3")]


@cache
def _files(shelf: str) -> frozenset[str]:
    return frozenset(file.stem for file in (ASSETS / "hangar" / shelf).iterdir())
