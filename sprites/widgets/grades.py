"""How a pupil stands at a fact. Each has its own sign and its own darkness, as well as a colour."""

from game.classroom.results import Grade
from sprites.engine.art import Art
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen
from sprites.theme import INK, LEAF, QUIET, WHITE

FILLS = {
    Grade.QUICK: "#4CC480",
    Grade.RIGHT: "#CDF2D8",
    Grade.CLUED: "#FFE9A8",
    Grade.MISSED: "#B3123F",
    None: "#F1F2F8",
}
_BOLT = (60, 14), (26, 56), (46, 56), (40, 86), (74, 43), (54, 43)


def grade_mark(grade: Grade | None, size: float) -> Art:
    return drawing(draw_grade, round(size), round(size), grade, edge=FILLS[grade])


def draw_grade(pen: Pen, grade: Grade | None) -> None:
    """Draws a sign in a square of 100. None is for a fact that was never asked."""
    pen.rect(FILLS[grade], 0, 0, 100, 100, 22)
    match grade:
        case Grade.QUICK:
            pen.polygon(INK, _BOLT, 2)
        case Grade.RIGHT:
            pen.line(LEAF, [(25, 53), (42, 70), (75, 32)], 12)
        case Grade.CLUED:
            pen.circle(INK, 50, 50, 22)
            pen.circle(FILLS[grade], 50, 50, 13)
        case Grade.MISSED:
            pen.line(WHITE, [(30, 30), (70, 70)], 14)
            pen.line(WHITE, [(70, 30), (30, 70)], 14)
        case None:
            pen.line(QUIET, [(43, 50), (57, 50)], 6)
