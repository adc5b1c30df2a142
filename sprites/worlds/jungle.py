"""Waterfall Jungle: falls, a rainbow and a lost temple, seen from under the leaves."""

from sprites.engine.ambient import Channel, Shape, Wave, bob
from sprites.engine.group import moving
from sprites.worlds.life import birds, blossom, glints, nodding, passing, streaks, to_and_fro
from sprites.worlds.pieces import Layer, Piece, Scenery, art, at_edges, band, gradient


def jungle() -> Scenery:
    flutter = Wave(Channel.WIDTH, Shape.BUMP, -0.6, 0.7)
    butterfly = moving(art("jungle/wings"), (flutter, *bob(9, 3.7), *to_and_fro(26, 13)))
    vine, lilies = art("jungle/vine"), moving(art("jungle/lilies"), bob(1.2, 5))
    return Scenery(
        sky=(gradient("jungle/sky"),),
        air=(*streaks("#F4FFE0"), birds(0.4, 170, "#1F8E80"), birds(0.7, -110)),
        far=(band("jungle/far"), Piece(art("jungle/falls"))),
        middle=(
            band("jungle/middle"),
            glints(0, 84),
            Piece(art("jungle/temple"), 290, 46, wide_only=True),
            Piece(art("palms"), -270, 46, wide_only=True),
            Piece(lilies, -30, 112, every=330),
            *at_edges("jungle/cliff", 68),
            *_falling(0, 42, -110, 140),
            *_falling(1, -44, -74, 40),
            *_falling(1, -56, 2, 34),
        ),
        near=(
            band("jungle/near"),
            *at_edges("jungle/leaves"),
            Piece(blossom("#FF5E6C", 1.1), 36, -38, across=0),
            Piece(blossom("#FF9A3C", 0.9, 0.4), -44, -24, across=1),
            Piece(butterfly, 50, -76, every=420),
        ),
        overhead=(
            Piece(art("jungle/sunbeams", 1.6), y=-1, across=0.6, wide_only=True),
            Piece(art("jungle/sunbeams", 0.9), across=0.6),
            Piece(nodding(vine, 0, 2.5), 24, -4, across=0),
            Piece(nodding(vine, 0.3, 2.5), 60, -64, across=0),
            Piece(nodding(vine, 0.6, 2.5), -32, -20, across=1),
            *at_edges("jungle/canopy"),
        ),
    )


def _falling(across: float, x: float, y: float, drop: float) -> Layer:
    """Streaks that run down a waterfall."""
    water = art("jungle/water")
    return tuple(
        Piece(moving(water, passing(0, drop, 1 + drop / 70, phase)), x, y, across)
        for phase in (0, 0.5)
    )
