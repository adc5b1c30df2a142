"""Night to Space: planets, the moon and a rocket, above the last clouds."""

from sprites.engine.ambient import bob
from sprites.engine.group import moving
from sprites.worlds.life import passing, stars, to_and_fro
from sprites.worlds.pieces import Piece, Scenery, art, band, gradient


def space() -> Scenery:
    red = art("space/planet", 1.6, (("#4CD8D0", "#FF8A7A"), ("#2A94BE", "#C8507A")))
    comet = moving(art("space/comet"), passing(-150, 105, 12, share=0.3))
    rocket = moving(art("space/rocket"), bob(5, 4) + to_and_fro(3, 4, 0.5))
    saucer = moving(art("space/saucer"), bob(5, 3))
    return Scenery(
        sky=(
            gradient("space/sky"),
            Piece(art("space/nebula"), y=-250, across=0.42),
            Piece(art("space/constellation"), y=-180, across=0.72),
            *stars(),
        ),
        air=(
            Piece(moving(art("space/saturn"), bob(4, 11)), -30, 130, across=0.86),
            Piece(moving(art("space/planet"), bob(3, 8)), y=96, across=0.14),
            Piece(comet, y=100, across=0.55),
            Piece(red, y=-150, across=0.28),
            Piece(saucer, y=-80, across=0.6, speed=8),
            Piece(saucer, y=210, across=0.3, speed=6, wide_only=True),
        ),
        far=(
            Piece(art("space/moon"), 20, -130, across=0.14),
            Piece(rocket, y=-76, across=0.8),
            band("space/far", to_and_fro(10, 26)),
        ),
        middle=(band("space/middle", to_and_fro(16, 22, 0.5)),),
        near=(band("space/near", to_and_fro(22, 19)),),
    )
