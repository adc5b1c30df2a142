"""Bali Terraces: rice fields and a temple at dawn, under Mount Agung."""

from sprites.engine.ambient import bob
from sprites.engine.group import Picture, Placed, group, moving
from sprites.worlds.life import birds, blossom, clouds, palm, passing
from sprites.worlds.pieces import Piece, Scenery, art, at_edges, band, gradient


def bali() -> Scenery:
    return Scenery(
        sky=(gradient("bali/sky"), Piece(art("bali/sun"), y=-140, across=0.9)),
        air=(*clouds("#FFF4F0", "#E8CDF0"), birds(0.7, 200), birds(0.4, -110)),
        far=(
            Piece(art("bali/mountain"), y=-10, across=0.78, wide_only=True),
            Piece(volcano(), 80, -14, across=0.26),
            band("bali/far"),
        ),
        middle=(
            band("bali/middle"),
            Piece(art("bali/temple"), 70, 46, across=0.62),
            Piece(art("bali/hut"), -230, 52),
            Piece(art("palms"), 24, 56, across=0),
            Piece(palm(0.75), -90, 66, across=1, wide_only=True),
        ),
        near=(
            band("bali/near"),
            *at_edges("bali/leaves"),
            Piece(blossom(), 26, -34, across=0),
            Piece(blossom("#FFC2D4", 0.75, 0.3), 50, -15, across=0),
            Piece(blossom(phase=0.6), -26, -26, across=1),
        ),
    )


def volcano() -> Picture:
    """It smokes, and stands on its pivot."""
    puffs = (moving(art("bali/puff"), passing(44, -62, 9, phase)) for phase in (0, 0.33, 0.67))
    smoke = (Placed(each, 0, -168) for each in (moving(art("bali/smoke"), bob(2, 8)), *puffs))
    return group([*smoke, Placed(art("bali/volcano"))])
