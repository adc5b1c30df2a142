"""A sketch map of Bali."""

from sprites.engine.art import Art
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc
from sprites.rummy21.flowers import draw_flower
from sprites.theme import INK, PAPER, lighter

_SEA, _SAND, _LAND, _PEAK = "#3FA7D6", "#F6E3B0", "#6DB847", "#6A74AE"
# The coast, clockwise from the western tip, in a grid of 100 by 66.
_COAST = (
    *((7, 12), (12, 12), (15, 14), (22, 13), (30, 17), (40, 17), (46, 13), (54, 9), (62, 10)),
    *((72, 14), (80, 19), (86, 26), (92, 30), (90, 35), (84, 39), (78, 40), (74, 43), (67, 44)),
    *((61, 49), (58, 53), (59, 58), (54, 61), (49, 59), (54, 55), (53, 50), (47, 44), (39, 37)),
    *((30, 32), (21, 31), (16, 30), (11, 24), (8, 18)),
)
_PENIDA = ((76, 50), (82, 48), (86, 54), (83, 58), (78, 55))
_AGUNG = (78, 29, 7)


def island(w: float, h: float) -> Art:
    return drawing(_draw, round(w), round(h), edge=_SEA)


def _draw(pen: Pen) -> None:
    pen.rect(_SEA, 0, 0, 100, 100 * pen.size.h / pen.size.w, 3)
    for x, y in ((12, 44), (26, 54), (36, 47), (88, 9), (28, 5), (68, 58)):
        for shift in (0, 4):
            pen.line(lighter(_SEA, 0.6), arc(x + shift, y, 2, 1.3, 0, 180), 0.6)
    for colour, grow in ((lighter(_SEA, 0.35), 3.2), (_SAND, 1.4), (_LAND, 0.4)):
        for shore in (_COAST, _PENIDA):
            pen.polygon(colour, shore, grow)
    for x, y, h in ((50, 24, 4.5), (68, 21, 4.5), _AGUNG):
        pen.polygon(_PEAK, [(x - h, y + 2), (x - 1, y + 2 - h), (x + 1, y + 2 - h), (x + h, y + 2)])
    pen.text(INK, "Bali", 59, 34, 10, 30)
    draw_flower(pen, 9, 56, 6, 0, PAPER)
