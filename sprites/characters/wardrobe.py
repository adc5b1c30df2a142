"""Finds the drawing of a thing from the hangar, in the folder of its shelf."""

from functools import cache

from sprites.engine.svg import ASSETS


@cache
def things_drawn(shelf: str) -> tuple[str, ...]:
    """The names of all that has art on this shelf, which is a field of `Outfit`."""
    files = (ASSETS / "hangar" / shelf).glob("*.svg")
    # What follows an underscore names a part, as in cat_tail.
    return tuple(sorted({file.stem.partition("_")[0] for file in files}))


def file_of(shelf: str, name: str) -> str | None:
    """For `svg`. None for the usual thing, and for one from a newer release."""
    return f"hangar/{shelf}/{name}" if name in things_drawn(shelf) else None
