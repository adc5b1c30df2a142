"""Seaside: a beach, sailing boats, a whale and a lighthouse."""

from sprites.engine.ambient import Channel, Shape, Wave, bob, sway
from sprites.engine.group import Placed, group, moving
from sprites.worlds.life import birds, glints, palm, passing, streaks, to_and_fro
from sprites.worlds.pieces import Piece, Scenery, art, at_edges, band, gradient


def seaside() -> Scenery:
    boat = moving(art("seaside/boat"), sway(4, 4) + bob(1.5, 4, 0.25))
    lamp = moving(art("seaside/lamp"), (Wave(Channel.APPEAR, Shape.BUMP, 1, 5, share=0.6),))
    cliff = group([Placed(art("seaside/cliff", 0.85)), Placed(lamp, -48, -174)])
    spout = moving(art("seaside/spout"), passing(0, -6, 6, share=0.4))
    whale = group([Placed(spout, -10, -18), Placed(art("seaside/whale"))], bob(1.5, 6))
    scuttle = Wave(Channel.X, Shape.WIGGLE, 14, 11, share=0.5)
    return Scenery(
        sky=(gradient("seaside/sky"), Piece(art("seaside/sun"), y=-280, across=0.76)),
        air=(*streaks(), birds(0.25, 180), birds(0.6, -110)),
        far=(
            Piece(art("seaside/cloud_bank"), across=0),
            band("seaside/far"),
            Piece(art("seaside/island"), 50, 2, across=0),
            Piece(art("seaside/island", 0.7), 270, 2),
            Piece(art("seaside/boat", 0.42), y=5, across=0.55, speed=1.5),
        ),
        middle=(
            band("seaside/middle"),
            glints(10, 56),
            glints(-110, 92, 0.5),
            Piece(art("seaside/islet"), -290, 36),
            Piece(whale, 250, 52, wide_only=True),
            Piece(moving(boat, to_and_fro(16, 40)), -44, 36),
            Piece(cliff, y=68, across=1),
        ),
        near=(
            band("seaside/surf", bob(4, 6)),
            band("seaside/near"),
            Piece(art("seaside/starfish"), -30, -24, every=520),
            Piece(art("seaside/sandcastle"), -270, -24),
            Piece(art("seaside/parasol"), 320, -26),
            Piece(moving(art("seaside/crab"), (scuttle,)), 76, -28),
            Piece(palm(1.3), 12, -14, across=0),
            *at_edges("seaside/leaves"),
        ),
    )
