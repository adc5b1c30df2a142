"""A pupil's level at a skill. Each has its own sign and its own darkness, as well as a colour."""

from game.classroom.roster.standing import Level
from sprites.engine.art import Art
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen
from sprites.theme import INK, LEAF, QUIET, WHITE

_FILLS = dict(zip(Level, ("#F1F2F8", "#B3123F", "#FFC93C", "#CDF2D8"), strict=True))


def level_mark(level: Level, size: float) -> Art:
    return drawing(draw_level, round(size), round(size), level, edge=_FILLS[level])


def draw_level(pen: Pen, level: Level) -> None:
    """Draws a level's sign in a square of 100."""
    pen.rect(_FILLS[level], 0, 0, 100, 100, 22)
    if level is Level.NEEDS_HELP:
        pen.line(WHITE, [(50, 23), (50, 52)], 17)
        pen.circle(WHITE, 50, 77, 10)
    elif level is Level.PRACTISING:
        pen.circle(INK, 50, 50, 24)
        pen.circle(_FILLS[level], 50, 50, 13)
    elif level is Level.SECURE:
        pen.line(LEAF, [(25, 53), (42, 70), (75, 32)], 12)
    else:
        pen.line(QUIET, [(43, 50), (57, 50)], 6)
