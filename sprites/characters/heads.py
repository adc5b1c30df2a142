"""A character's drawings: which file each part comes from, and in which colours."""

from functools import cache
from typing import NamedTuple

from sprites.engine.art import Art
from sprites.engine.box import Point
from sprites.engine.svg import ASSETS, Swaps, svg
from sprites.theme import mix

# What to borrow from: the first folder that has a part gives it.
HANDS = ("common",)
PAWS, WINGS, CLAWS = ("paws", *HANDS), ("wings", *HANDS), ("claws", *HANDS)
_DUSK = "#2A1250"


class Head(NamedTuple):
    """A character, as its folder in sprites/assets/cast: see docs/contributing/drawing.md."""

    folder: str
    borrows: tuple[str, ...] = HANDS
    # For borrowed parts only. Make them with `colours`.
    swaps: Swaps = ()
    # How far below their drawn place the eyes and the mouth go.
    eyes_drop: float = 0
    mouth_drop: float = 0
    # What the ear turns about. A floppy one hangs in front of the head, and flies up for joy.
    ear_root: Point = (29, -28)
    floppy: bool = False
    # Whoever shares the basket.
    partner: "Head | None" = None


def shade(colour: str, share: float = 0.16) -> str:
    """The colour on the side away from the light."""
    return mix(colour, _DUSK, share)


def colours(
    *,
    skin: str = "",
    top: str = "",
    brow: str = "",
    iris: str = "",
    lid: str = "",
    lash: str = "",
    paw: str = "",
    pad: str = "",
    wing: str = "",
) -> Swaps:
    """Recolours the shared parts. `top` is the body and arms, and `lash` the line of a shut eye."""
    swaps = {"#4A2618": brow, "#5A2E17": iris, "#2A1631": lash, "#F58F9B": pad}
    if skin:
        swaps |= {"#F5B98A": skin, "#E59C6E": shade(skin, 0.12), "#CF8B6A": shade(skin, 0.24)}
    if lid or skin:
        swaps["#E59C6F"] = lid or shade(skin, 0.12)
    if top:
        swaps |= {"#12A9A0": top, "#178B90": shade(top, 0.2)}
    if paw:
        swaps |= {"#FFF4E0": paw, "#D9B68A": shade(paw, 0.22)}
    if wing:
        swaps |= {"#7E4A36": wing, "#633829": shade(wing), "#B98258": mix(wing, "#FFF8E0", 0.4)}
    return tuple((drawn, wanted) for drawn, wanted in swaps.items() if wanted)


def part(head: Head, name: str) -> Art | None:
    """At unit scale, or None if the character has no such part."""
    if name in _parts_in(head.folder):
        return svg(f"cast/{head.folder}/{name}")
    for folder in head.borrows:
        if name in _parts_in(folder):
            return svg(f"cast/{folder}/{name}", 1, head.swaps)
    return None


@cache
def _parts_in(folder: str) -> frozenset[str]:
    return frozenset(file.stem for file in (ASSETS / "cast" / folder).iterdir())
