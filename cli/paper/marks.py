"""Small marks in flat colour, for a printer. Each is drawn in a square of 100."""

from game.maths.cards import Op
from sprites.engine.pen import Pen, spikes
from sprites.theme import INK, OP_COLOURS, PLAYER, WHITE


def draw_arrow(pen: Pen) -> None:
    pen.line(INK, [(56, 20), (86, 50), (56, 80)], 15)
    pen.line(INK, [(14, 50), (84, 50)], 15)


def draw_tick(pen: Pen) -> None:
    pen.line(PLAYER, [(14, 54), (39, 79), (86, 24)], 17)


def draw_badge(pen: Pen, op: Op, sign: str) -> None:
    colour, x, y, r = OP_COLOURS[op], 50, 50, 49
    if op is Op.ADD:
        pen.circle(colour, x, y, r * 0.88)
    elif op is Op.SUBTRACT:
        pen.rect(colour, x - r * 0.95, y - r * 0.58, r * 1.9, r * 1.16, r * 0.26)
    elif op is Op.MULTIPLY:
        pen.polygon(colour, spikes(x, y, r * 0.95, r * 0.72, 8), r * 0.05)
    else:
        pen.polygon(colour, spikes(x, y, r * 0.92, r * 0.92, 2), r * 0.08)
    arm, thick = r * 0.44, r * 0.2
    if sign in "+−÷":
        pen.line(WHITE, [(x - arm, y), (x + arm, y)], thick)
    if sign == "+":
        pen.line(WHITE, [(x, y - arm), (x, y + arm)], thick)
    if sign == "×":
        for lean in (-0.72 * arm, 0.72 * arm):
            pen.line(WHITE, [(x - lean, y - 0.72 * arm), (x + lean, y + 0.72 * arm)], thick)
    dots = {
        "÷": ((-0.38, 0.14), (0.38, 0.14)),
        ":": ((-0.28, 0.17), (0.28, 0.17)),
        "·": ((0, 0.24),),
    }
    for rise, radius in dots.get(sign, ()):
        pen.circle(WHITE, x, y + r * rise, r * radius)
