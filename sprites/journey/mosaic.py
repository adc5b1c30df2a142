"""A picture under a sheet of tiles, one for each fact. A tile lifts as its fact is learnt."""

from collections.abc import Sequence
from functools import lru_cache

from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Op
from game.progress.facts import Standing
from sprites.characters import creatures
from sprites.characters.balloons import Rider, rig
from sprites.characters.faces import Mood
from sprites.engine.effects import gold_star
from sprites.engine.group import Group, Picture, Placed, group
from sprites.engine.shapes import disc, plate_art
from sprites.engine.svg import svg, view_box
from sprites.theme import INK, LEAF, PAPER, SEAT_COLOURS, WHITE, WOOD
from sprites.widgets import icons
from sprites.widgets.icons import icon_art

# The side of a picture's file.
_SIDE = 240
_BLANK, _TRICKY = "#E9E4F4", "#FF9A4D"
_FRIENDS = {
    ADD: creatures.puppy,
    SUBTRACT: creatures.cat,
    MULTIPLY: creatures.owl,
    DIVIDE: creatures.penguin,
}
# A file, the place of its middle, and its size.
_COINS = (
    ("props/star_golden", 44, -88, 44),
    ("props/star", -94, -30, 28),
    ("props/star", 100, -92, 24),
)
_PIECES = {
    ADD: (
        ("worlds/cloud", -84, -96, 60),
        ("worlds/meadow/sheep", -84, 88, 36),
        ("props/chest", 80, 92, 48),
    ),
    SUBTRACT: (
        ("props/kite", -90, -90, 46),
        ("worlds/seaside/boat", -86, 76, 54),
        ("worlds/seaside/whale", 72, 94, 70),
    ),
    MULTIPLY: (
        ("worlds/space/saturn", -88, -92, 56),
        ("worlds/space/rocket", -92, 36, 44),
        ("props/chest", 80, 92, 48),
    ),
    DIVIDE: (
        ("worlds/space/moon", -92, -92, 44),
        ("worlds/aurora/igloo", -84, 88, 56),
        ("worlds/aurora/bear", 78, 96, 54),
    ),
}


@lru_cache(maxsize=4)
def picture(op: Op, rider: Rider, side: int) -> Group:
    """The child's own balloon, and a friend's, in a land for each operation."""
    times, friend = side / _SIDE, Rider("", _FRIENDS[op], SEAT_COLOURS[2 if op is MULTIPLY else 3])
    parts = [Placed(svg(f"pictures/{op.name.lower()}", times))]
    for name, x, y, size in (*_PIECES[op], *_COINS):
        art = svg(name, size * times / max(view_box(name)[2:]))._replace(offset=(0, 0))
        parts.append(Placed(art, x * times, y * times))
    parts.append(Placed(rig(friend, Mood.HAPPY, 0.31 * times, True), 76 * times, 38 * times))
    parts.append(Placed(rig(rider, Mood.HAPPY, 0.58 * times), -18 * times, 70 * times))
    return group(parts)


@lru_cache(maxsize=4)
def emblem(size: float) -> Group:
    """A small picture that is part coloured in, for a button."""
    side, known, unseen = round(size * 0.92), Standing.KNOWN, Standing.UNSEEN
    cover = (known, known, unseen), (known, known, known), (unseen, known, unseen)
    frame = plate_art(side + 4, side + 4, WOOD, 4)
    land = svg("pictures/add", side / _SIDE)
    return group([Placed(frame), Placed(land), Placed(tiles(cover, side))])


@lru_cache(maxsize=32)
def _tile(stands: Standing, cell: float) -> Group:
    """Each differs in shape: a whole tile, one with a question mark, a small one, none, a star."""
    whole, corner = plate_art(cell - 1, cell - 1, _BLANK, cell * 0.14), cell * 0.27
    match stands:
        case Standing.UNSEEN:
            return group([Placed(whole, alpha=0.86)])
        case Standing.MISSED:
            return group([Placed(whole), Placed(mark(stands, cell * 0.82))])
        case Standing.LEARNING:
            return group([Placed(whole, alpha=0.4), Placed(mark(stands, cell * 0.62))])
        case Standing.QUICK:
            return group([Placed(svg("effects/twinkle", cell / 44), corner, -corner)])
    return group([])


@lru_cache(maxsize=4)
def tiles(standings: Sequence[Sequence[Standing]], side: int) -> Group:
    """They cover a `picture` of this side, a row at a time."""
    cell = side / len(standings)
    return group(
        Placed(
            _tile(stands, cell), (across + 0.5) * cell - side / 2, (down + 0.5) * cell - side / 2
        )
        for down, row in enumerate(standings)
        for across, stands in enumerate(row)
        if stands is not Standing.KNOWN
    )


@lru_cache(maxsize=32)
def mark(stands: Standing, size: float) -> Picture:
    """What stands for how well a fact is known."""
    size = round(size)
    if stands is Standing.QUICK:
        return gold_star(size * 1.15)
    fill, icon, ink = {
        Standing.UNSEEN: (_BLANK, icons.play, INK),
        Standing.MISSED: (_TRICKY, icons.question, INK),
        Standing.LEARNING: (PAPER, icons.upward, LEAF),
        Standing.KNOWN: (LEAF, icons.tick, WHITE),
    }[stands]
    return group([Placed(disc(size, fill)), Placed(icon_art(icon, round(size * 0.64), ink))])
