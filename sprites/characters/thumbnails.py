"""A thing from the hangar on its own, for a shelf.

To try one on, dress a rider in it: a `rig` shows its trail too, and `pop_effect` plays a pop.
"""

from functools import lru_cache

from sprites.characters.balloons import basket, envelope
from sprites.characters.hats import hat_art
from sprites.characters.joints import layers
from sprites.characters.pets import pet_art
from sprites.characters.wardrobe import file_of, part_of, pieces_of
from sprites.engine.extent import bounds
from sprites.engine.group import Picture, Placed, sized
from sprites.engine.svg import svg
from sprites.theme import PLAYER

# Where the pieces of a trail or a pop lie, in a piece's widths, and their angles.
_HEAP = (-0.5, -0.42, -14), (0.52, -0.2, 16), (-0.1, 0.55, -6)


@lru_cache(maxsize=128)
def thing_art(shelf: str, name: str, size: float, colour: str = PLAYER) -> Picture:
    """It fills a square of this size about its pivot. No name gives the shelf's usual thing."""
    thing = _thing(shelf, name, colour) or svg("hangar/nothing")
    box = bounds(thing)
    scale, (x, y) = size / max(box.w, box.h), box.centre
    return layers(Placed(sized(thing, scale), -x * scale, -y * scale))


def _thing(shelf: str, name: str, colour: str) -> Picture | None:
    match shelf:
        case "balloon":
            return envelope(1, colour, name)
        case "basket":
            return basket(1, colour, name)
        case "hat":
            return hat_art(name)
        case "pet":
            return pet_art(name)
        case "trail" if not file_of(shelf, name):
            return layers(Placed(svg("effects/trail"), stretch_y=0.6))
        case "pop" if not file_of(shelf, name):
            return svg("effects/bang")
    return _heap(shelf, name)


def _heap(shelf: str, name: str) -> Picture:
    pieces = pieces_of(shelf, name, 1)
    step = max(max(each.w, each.h) for each in pieces) * 0.8
    heap = (
        Placed(piece, x * step, y * step, angle=angle)
        for piece, (x, y, angle) in zip(pieces, _HEAP, strict=True)
    )
    if streak := part_of(shelf, name, "streak", 0.4):
        return layers(
            Placed(streak, 0, -30, 1.2, 0.8), Placed(pieces[1], 24, -14), Placed(pieces[2], -24, 10)
        )
    return layers(part_of(shelf, name, "middle", 0.6), *heap)
