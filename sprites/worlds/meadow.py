"""Sunny Meadow: green hills, a windmill and sheep, under snowy mountains."""

from sprites.engine.ambient import Channel, Shape, Wave, spin
from sprites.engine.group import Placed, group, moving
from sprites.worlds.life import birds, clouds, nodding, shining
from sprites.worlds.pieces import Piece, Scenery, art, at_edges, band, gradient


def meadow() -> Scenery:
    sails = moving(art("meadow/sails"), spin(14))
    windmill = group([Placed(art("meadow/windmill")), Placed(sails, y=-35)])
    sheep = moving(art("meadow/sheep"), (Wave(Channel.Y, Shape.BUMP, -5, 7, share=0.07),))
    trees, flock, grass = art("meadow/trees"), art("meadow/flock"), art("grass")
    return Scenery(
        sky=(gradient("meadow/sky"), Piece(shining(art("meadow/sun")), y=-290, across=0.14)),
        air=(*clouds(), birds(0.68, 100), birds(0.3, -120)),
        far=(*at_edges("meadow/cloud_bank"), band("meadow/far")),
        middle=(
            band("meadow/middle"),
            Piece(windmill, -28, 56),
            Piece(art("meadow/farm"), 52, 60),
            Piece(art("meadow/village"), -350, 62),
            Piece(windmill, 440, 58),
            Piece(art("meadow/village"), 290, 46),
            Piece(trees, 8, 108, across=0),
            Piece(trees, -6, 112, across=1),
            Piece(trees, -230, 104),
            Piece(sheep, -60, 116),
            Piece(flock, 44, 112),
            Piece(flock, -420, 118),
            Piece(sheep, 330, 122),
        ),
        near=(
            band("meadow/near"),
            Piece(nodding(grass), -90, -62, every=400),
            Piece(nodding(grass, 0.3), 70, -42, every=400),
            *at_edges("meadow/leaves"),
            Piece(nodding(art("flower")), 14, -38, across=0),
            Piece(nodding(art("flower", 1.1, (("#FFFFFF", "#FF9DB8"),)), 0.4), -14, -22, across=1),
        ),
    )
