"""Aurora Peaks: northern lights over the ice, and a narwhal under it."""

from sprites.engine.ambient import bob
from sprites.engine.group import moving
from sprites.worlds.life import nodding, passing, stars, to_and_fro
from sprites.worlds.pieces import Piece, Scenery, art, at_edges, band, gradient


def aurora() -> Scenery:
    iceberg, kelp = moving(art("aurora/iceberg"), bob(1.5, 7)), art("aurora/kelp")
    shooting_star = moving(art("space/comet", 0.6), passing(-110, 77, 13, share=0.14))
    return Scenery(
        sky=(
            gradient("aurora/sky"),
            *stars(),
            band("aurora/violet", to_and_fro(22, 23, 0.5) + bob(5, 13), y=-350),
            band("aurora/green", to_and_fro(26, 19) + bob(6, 11), y=-226),
        ),
        air=(
            Piece(shooting_star, y=30, across=0.8),
            Piece(art("space/constellation"), y=-170, across=0.25),
            Piece(art("space/moon", 0.4), y=-170, across=0.8),
        ),
        far=(band("aurora/far"),),
        middle=(
            *at_edges("aurora/peak"),
            band("aurora/middle"),
            Piece(art("aurora/igloo"), -10, 13),
            Piece(art("aurora/bear"), 380, 14),
            Piece(art("aurora/igloo", 0.8), -390, 13),
            Piece(art("aurora/fish"), y=60, across=0.3, speed=8, wide_only=True),
            Piece(iceberg, -112, 23, every=620),
            Piece(moving(art("aurora/narwhal"), bob(4, 5)), y=84, across=0.68, speed=5),
            Piece(moving(art("aurora/bubbles"), passing(4, -60, 7)), 20, 112, every=290),
        ),
        near=(
            Piece(nodding(kelp), -130, -8, every=370),
            Piece(nodding(kelp, 0.4), 126, 0, every=440),
            band("aurora/near"),
        ),
    )
