"""What each world's map is made of, besides its files ground, road, bend_left and bend_right.

`ground` is a band with (0, 0) on its road, and a cliff that hides the next one's top edge. A road,
level at both ends, has (0, 0) at its left, and a bend at its lower end. A seat is about 200 wide.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.journey.world import World
from sprites.engine.ambient import Channel, Shape, Wave, bob, spin, sway
from sprites.engine.art import Art
from sprites.engine.group import Picture, Placed, group, moving
from sprites.engine.svg import Swaps, svg
from sprites.worlds.life import birds, blossom, nodding, palm, passing, shining, to_and_fro
from sprites.worlds.pieces import Layer, Piece, art, band

_LEAVES, _LIT_LEAVES = "#1C8A52", "#74CF62"
_BANK, _TREAD, _RISER = "#EEF0A8", "#FFF6E0", "#A8907C"
_MOON_ROCK = (("#D9604A", "#BFA2F8"), ("#A03C56", "#5236AC"), ("#E8804E", "#D9C6FF"))
_GATE = ("left", -22), ("right", 22)


class Palette(NamedTuple):
    """For a map's sky, and the clouds and hedge that frame it. The files have the meadow's."""

    zenith: str = "#2F9BEE"
    sky: str = "#86D5F7"
    cloud: str = "#FFFFFF"
    cloud_shade: str = "#D5ECFB"
    hedge: str = "#1C8A52"
    hedge_shade: str = "#0C6650"


class Land(NamedTuple):
    palette: Palette
    # `y` is measured from the back of the highest terrace.
    sky: Layer
    # Its pivot is the boss's stop.
    seat: Picture
    # Each stands on its pivot: between the stops, beside the road, and farther out.
    small: tuple[Picture, ...]
    landmarks: tuple[Picture, ...]
    wild: tuple[Picture, ...]
    # What takes the road from one terrace to the next.
    climb: Picture | None = None
    # The colour of the river's banks, if there is a river.
    banks: str | None = None
    # What floats in the gaps between the terraces.
    afloat: tuple[Picture, ...] = ()
    # A colour and its share in the lowest ground, where the hedge's would turn that grey.
    shade: tuple[str, float] | None = None


def in_palette(name: str, palette: Palette) -> Art:
    return piece(name, 1, tuple(zip(Palette(), palette, strict=True)))


def piece(name: str, size: float = 1, swaps: Swaps = ()) -> Art:
    return svg(f"maps/{name}", size, swaps)


def river_piece(name: str, banks: str) -> Art:
    return piece(name, 1, ((_BANK, banks),))


def _clouds(name: str = "cloud", size: float = 0.7) -> Layer:
    cloud = art(name, size)
    return Piece(cloud, y=-150, across=0.85, speed=3), Piece(cloud, y=-230, across=0.3, speed=2)


def _stars() -> Layer:
    twinkle = Wave(Channel.FADE, Shape.BUMP, 0.8, 3.4)
    faint = (Piece(piece("stars"), y * 2, y, every=170) for y in range(-50, -330, -45))
    return tuple(faint) + tuple(
        Piece(moving(art("twinkle"), (twinkle._replace(phase=x / 100),)), x, y, every=290)
        for x, y in ((-120, -190), (-60, -120), (70, -220), (130, -140))
    )


def _raised(picture: Picture, height: float) -> Picture:
    return group([Placed(picture, y=-height)])


def _meadow() -> Land:
    sails = moving(art("meadow/sails", 1.15), spin(14))
    windmill = group([Placed(art("meadow/windmill", 1.15)), Placed(sails, y=-40)])
    hop = Wave(Channel.Y, Shape.BUMP, -5, 7, share=0.07)
    sheep, tree = moving(art("meadow/sheep", 1.15), (hop,)), piece("tree")
    cherry = piece("tree", 0.85, ((_LEAVES, "#E8709C"), (_LIT_LEAVES, "#FFB0C8")))
    sun = Piece(shining(art("meadow/sun", 0.6), 0.6), y=-112, across=0.2)
    return Land(
        Palette(),
        (sun, *_clouds(), birds(0.3, -150), band("meadow/far")),
        piece("meadow/seat"),
        (sheep, cherry, piece("bush", 0.9), art("meadow/flock", 0.9), piece("tree", 0.85)),
        (art("meadow/trees"), windmill, art("meadow/farm", 1.2), cherry, art("meadow/village")),
        (tree, art("meadow/trees"), piece("bush"), art("meadow/trees", 1.3), sheep),
        piece("steps"),
        _BANK,
    )


def _seaside() -> Land:
    boat = moving(art("seaside/boat", 0.85), sway(4, 4) + to_and_fro(12, 17))
    spout = moving(art("seaside/spout", 0.7), passing(0, -6, 6, share=0.4))
    whale = group([Placed(spout, -7, -13), Placed(art("seaside/whale", 0.7))], bob(1.5, 6))
    crab = moving(art("seaside/crab", 0.7), (Wave(Channel.X, Shape.WIGGLE, 7, 11, share=0.5),))
    castle, starfish = art("seaside/sandcastle"), _raised(art("seaside/starfish", 0.8), 8)
    sun = Piece(art("seaside/sun", 0.6), y=-120, across=0.16)
    isle = Piece(art("seaside/island"), 40, -24, across=0)
    sea = band("seaside/far", y=-26)
    return Land(
        Palette("#0FA6DC", "#6FE0EA", "#FFFFFF", "#C4F0F0", "#E8FFFC", "#14AEDC"),
        (sun, *_clouds("streak", 1), birds(0.7, -120), isle, sea),
        piece("seaside/seat"),
        (_raised(crab, 6), art("seaside/sandcastle", 0.7), starfish),
        (palm(0.55), art("seaside/parasol", 0.8), art("palms", 0.7), castle, crab),
        (art("palms", 0.7), starfish, palm(0.55)),
        piece("gangway"),
        afloat=(boat, whale, _raised(art("aurora/fish", 0.7, (("#7FD8F0", "#FFFFFF"),)), 6)),
        shade=("#FFC93C", 0.08),
    )


def _canyon() -> Land:
    sun = Piece(art("canyon/sun", 0.7), y=-66, across=0.2)
    train = Piece(art("canyon/train"), y=-4, across=0.7, speed=7)
    agave, hoodoo = nodding(art("canyon/reeds", 0.55)), piece("canyon/hoodoo")
    return Land(
        Palette("#9A479E", "#FFAE7A", "#FFE6C0", "#F7A08A", "#7A2A5A", "#4A1E52"),
        (sun, birds(0.7, -140, "#FFD0B0"), band("canyon/far"), train),
        piece("canyon/seat"),
        (piece("canyon/rocks", 0.9), agave, piece("canyon/hoodoo", 0.8)),
        (piece("canyon/tank"), art("canyon/arch", 0.45), piece("canyon/wagon"), hoodoo, agave),
        (hoodoo, piece("canyon/rocks", 1.2), art("canyon/mesa", 0.5), agave),
        shade=("#B8322E", 0.3),
    )


def _jungle() -> Land:
    flutter = Wave(Channel.WIDTH, Shape.BUMP, -0.6, 0.7)
    butterfly = moving(art("jungle/wings", 0.8), (flutter, *bob(6, 3.7), *to_and_fro(12, 13)))
    fern = piece("jungle/fern", 0.8)
    flowering = group([Placed(fern), Placed(blossom("#FF5E6C", 0.55), 8, -10)])
    visited = group([Placed(piece("jungle/toadstools")), Placed(butterfly, y=-40)])
    tree = piece("tree", 1.25, ((_LEAVES, "#0B6650"), (_LIT_LEAVES, "#2FB068")))
    falls = Piece(art("jungle/falls", 0.75), y=-4, across=0.12)
    return Land(
        Palette("#1C9CA8", "#A5E8B8", "#F4FFE8", "#A8DEC0", "#0B6650", "#07484A"),
        (birds(0.7, -180, "#1F8E80"), band("jungle/far"), falls),
        piece("jungle/seat"),
        (flowering, visited, piece("jungle/idol", 0.85), fern),
        (art("palms", 0.75), tree, piece("jungle/idol", 1.2), piece("jungle/fern", 1.2), tree),
        (tree, piece("jungle/fern", 1.2), art("palms", 0.75)),
        piece("gangway"),
        "#0E6A4A",
    )


def _bali() -> Land:
    gates = (Placed(art(f"bali/gate_{side}", 1.15), x, -24) for side, x in _GATE)
    smoke = moving(art("bali/smoke", 0.7), bob(2, 8))
    volcano = group([Placed(smoke, y=-118), Placed(art("bali/volcano", 0.7))])
    sun = Piece(art("bali/sun", 0.6), y=-110, across=0.88)
    ducks = moving(piece("bali/ducks", 0.85), to_and_fro(5, 9))
    return Land(
        Palette("#5C8CEB", "#F8D0D8", "#FFF4F0", "#E8CDF0", "#1C8A52", "#0C6650"),
        (sun, Piece(volcano, y=-6, across=0.14), birds(0.7, -170), band("bali/far")),
        group([Placed(piece("bali/seat")), *gates]),
        (_raised(ducks, 8), piece("bali/parasol", 0.85), palm(0.4)),
        (art("bali/temple", 0.8), art("palms", 0.7), art("bali/hut", 0.75), palm(0.55)),
        (palm(0.55), piece("bush"), art("palms", 0.7)),
        piece("steps", 1, ((_TREAD, "#D8C8C8"), (_RISER, "#6A5468"))),
    )


def _aurora() -> Land:
    lights = band("aurora/green", to_and_fro(26, 19) + bob(6, 11), y=-90)
    narwhal = moving(art("aurora/narwhal", 0.5), bob(1.5, 5) + to_and_fro(14, 21))
    pine = piece("aurora/pine")
    wood = group([Placed(pine, -14, -8), Placed(piece("aurora/pine", 1.25), 10)])
    return Land(
        Palette("#0E1446", "#1C4C8C", "#8CF5D0", "#7CB4E8", "#4A8EDC", "#183678"),
        (*_stars(), lights, band("aurora/far")),
        piece("aurora/seat"),
        (piece("aurora/pine", 0.85), piece("aurora/snowman", 0.85), piece("crystals", 0.9)),
        (wood, art("aurora/igloo", 1.4), wood, art("aurora/bear", 1.1), pine),
        (wood, pine, piece("crystals", 1.2), wood),
        piece("gangway"),
        afloat=(narwhal, _raised(art("aurora/fish", 0.6), -6)),
    )


def _space() -> Land:
    saturn = Piece(moving(art("space/saturn", 0.75), bob(4, 11)), y=-64, across=0.16)
    moon = Piece(art("space/moon", 0.6), y=-50, across=0.88)
    pink = piece("crystals", 1, (("#9FF0F8", "#FFC2E8"), ("#3FB4E4", "#F06EB8")))
    boulders = piece("canyon/rocks", 1.1, _MOON_ROCK)
    saucer = moving(art("space/saucer", 0.9), bob(4, 3))
    rocket = _raised(moving(art("space/rocket", 1.1), bob(4, 4)), 36)
    planet = moving(art("space/planet", 0.6), bob(2, 8))
    return Land(
        Palette("#0A0A2E", "#3A2488", "#F2A8D4", "#B878D0", "#5638B0", "#2A1670"),
        (*_stars(), saturn, moon, band("space/far")),
        piece("space/seat"),
        (pink, _raised(saucer, 24), piece("crystals", 0.9), piece("space/rover", 0.85)),
        (piece("space/dome", 1.15), piece("crystals", 1.4), rocket, pink, piece("space/rover")),
        (piece("crystals", 1.4), boulders, pink, boulders),
        afloat=(planet, moving(art("space/comet", 0.35), passing(-40, 10, 7, share=0.4))),
    )


_LANDS: dict[World, Callable[[], Land]] = {
    World.MEADOW: _meadow,
    World.SEASIDE: _seaside,
    World.CANYON: _canyon,
    World.JUNGLE: _jungle,
    World.BALI: _bali,
    World.AURORA: _aurora,
    World.SPACE: _space,
}


@cache
def land_of(world: World) -> Land:
    return _LANDS[world]()
