"""The badge of an operation, in flat colour for a printer."""

from game.maths.cards import Op
from sprites.engine.pen import Pen, spikes
from sprites.theme import OP_COLOURS, WHITE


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
