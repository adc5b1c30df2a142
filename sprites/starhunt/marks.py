"""What hangs in the sky: golden stars, stars and cacti, each beside its number."""

from functools import lru_cache

from game.starhunt.rules import CACTUS, GOLDEN, STAR
from sprites.characters.balloons import Rider, envelope
from sprites.characters.faces import Mood, medallion
from sprites.engine.ambient import bob, pulse, sway
from sprites.engine.art import Art
from sprites.engine.effects import halo
from sprites.engine.group import Group, Placed, group, moving
from sprites.engine.lettering import line_art
from sprites.engine.shapes import plate_art
from sprites.props import cactus_island, goal_star, pale_star
from sprites.theme import BRONZE, DEEP_GOLD, HIGHLIGHT, INK, PAPER, PLAYER, QUIET, WHITE, lighter

# A plate's fill, its rim and its digits.
PLATE_COLOURS = {
    GOLDEN: (HIGHLIGHT, BRONZE, INK),
    STAR: (PAPER, DEEP_GOLD, INK),
    # Where nothing hangs.
    0: (WHITE, QUIET, INK),
    CACTUS: ("#0B5A48", "#06352B", WHITE),
}


def prop(worth: int, size: int) -> Art:
    """A mark's bare picture. `size` is that of a golden star, and the others differ a little."""
    if worth == CACTUS:
        return cactus_island(size * 1.05)
    return goal_star(size) if worth == GOLDEN else pale_star(size * 0.74)


@lru_cache(maxsize=32)
def mark(worth: int, size: int, phase: float = 0) -> Group:
    if worth == CACTUS:
        return moving(prop(worth, size), bob(size * 0.04, 3.9, phase))
    if worth == STAR:
        return moving(prop(worth, size), sway(7, 3.1, phase))
    words = max(12, round(size * 0.26))
    badge = plate_art(words * 1.75, words * 1.35, PLAYER, words, WHITE, 1.5)
    corner = -size * 0.36, -size * 0.36
    star = moving(prop(worth, size), (*sway(8, 3.4, phase), *pulse(0.04, 1.7)))
    return group(
        [
            Placed(halo(round(size * 0.95), pale=True)),
            Placed(star),
            Placed(badge, *corner),
            Placed(line_art(f"+{worth}", words, WHITE), *corner),
        ]
    )


@lru_cache(maxsize=8)
def ghost(rider: Rider, size: int) -> Group:
    """A small, pale balloon with its owner's face. Its pivot is that face."""
    skin = envelope(size * 0.46, lighter(rider.colour, 0.7))
    face = medallion(rider.head, round(size * 0.56), rider.colour, Mood.HAPPY)
    return group([Placed(skin, 0, -size * 0.7, alpha=0.85), Placed(face)])


def ring(size: int, colour: str = INK) -> Art:
    """A place on the kite's string."""
    return plate_art(size, size, WHITE, size, colour, max(1.5, size / 7))
