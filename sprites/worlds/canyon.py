"""Sunset Canyon: a river between red buttes, and a far-off train."""

from sprites.worlds.life import birds, nodding, stars, streaks
from sprites.worlds.pieces import Piece, Scenery, art, at_edges, band, gradient


def canyon() -> Scenery:
    reeds = art("canyon/reeds")
    return Scenery(
        sky=(gradient("canyon/sky"), *stars(), Piece(art("canyon/sun"), y=-48)),
        air=(*streaks("#FFC0A8"), birds(0.15, 90, "#FFD0B0"), birds(0.6, -110, "#FFD0B0")),
        far=(band("canyon/far"), Piece(art("canyon/train"), y=3, across=0.4, speed=7)),
        middle=(
            band("canyon/middle"),
            Piece(art("canyon/river")),
            Piece(art("canyon/arch"), -290, 44, wide_only=True),
            Piece(art("canyon/mesa"), 310, 34, wide_only=True),
            *at_edges("canyon/butte"),
        ),
        near=(
            *at_edges("canyon/ledge"),
            band("canyon/near"),
            Piece(nodding(reeds), 20, -14, across=0),
            Piece(nodding(reeds, 0.4), -20, -14, across=1),
            Piece(nodding(reeds, 0.7), 230, -14),
        ),
    )
