"""Cards, their backs, and the badge of each operation."""

import pygame

from game.maths.cards import Card, Op
from game.progress.player import CardBack
from sprites.engine.art import Art, Size
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen, arc, curve, spikes
from sprites.theme import HIGHLIGHT, INK, OP_COLOURS, PAPER, SHADOW, WHITE, lighter

SHAPE = 1.4
# How much further a glowing card's art reaches, in hundredths of its width.
_GLOW = 4
_BACK_COLOURS = dict(
    zip(CardBack, ("#3A44A8", "#0A6B78", "#B0174B", "#1E7B45", "#1B2140", "#6327B0"), strict=True)
)


def badge(op: Op, sign: str, size: float) -> Art:
    return drawing(draw_badge, size, size, op, sign, edge=OP_COLOURS[op])


def draw_badge(pen: Pen, op: Op, sign: str, x: float = 50, y: float = 50, r: float = 49) -> None:
    colour = OP_COLOURS[op]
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


def face(card: Card, sign: str, word: str, w: float, glowing: bool = False) -> Art:
    """A card's face, `w` wide. The art is a little bigger, for its shadow or its glow."""
    more = 2 * _GLOW if glowing else 0
    size = round(w * (114 + more) / 100, 1), round(w * (154 + more) / 100, 1)
    return Art(_paint_face, *size, (card, sign, word, glowing))


def _paint_face(size: Size, card: Card, sign: str, word: str, glowing: bool) -> pygame.Surface:
    if glowing:
        # Without colour, the glow is as light as the sky. Its dark edge still shows.
        pen = Pen(size, INK, 114)
        pen.rect(INK, 1.9, 1.9, 110.2, 147.6, 21)
        pen.rect(HIGHLIGHT, 4.2, 4.2, 105.6, 143, 19)
        share = 114 / (114 + 2 * _GLOW)
        _draw_face(pen.within(_GLOW * share, _GLOW * share, share), card, sign, word)
    else:
        pen = Pen(size, OP_COLOURS[card.op], 114)
        pen.rect(SHADOW, 8, 12, 100, 140, 14)
        _draw_face(pen, card, sign, word)
    return pen.finish()


def _draw_face(pen: Pen, card: Card, sign: str, word: str) -> None:
    colour = OP_COLOURS[card.op]
    pen.rect(colour, 7, 7, 100, 140, 14)
    pen.rect(PAPER, 11, 11, 92, 132, 10)
    if not word:
        draw_badge(pen, card.op, sign, 57, 43, 29)
        pen.text(INK, str(card.number), 57, 106, 78, 88)
        return
    pen.rect(lighter(colour, 0.9), 11, 117, 92, 26, 10)
    pen.rect(lighter(colour, 0.9), 11, 117, 92, 12)
    draw_badge(pen, card.op, sign, 57, 39, 24)
    pen.text(colour, str(card.number), 57, 89, 60, 84)
    pen.text(colour, word, 57, 129, 19, 84)


def back(w: float, design: CardBack = CardBack.PLAIN) -> Art:
    return Art(_paint_back, round(w * 1.14, 1), round(w * 1.54, 1), (design,))


def _paint_back(size: Size, design: CardBack) -> pygame.Surface:
    colour = _BACK_COLOURS[design]
    pen = Pen(size, PAPER, 114)
    pen.rect(SHADOW, 8, 12, 100, 140, 14)
    pen.rect(PAPER, 7, 7, 100, 140, 14)
    pen.rect(colour, 13, 13, 88, 128, 9)
    for x, y in ((27, 28), (87, 28), (27, 126), (87, 126), (23, 77), (91, 77)):
        pen.polygon(lighter(colour, 0.35), spikes(x, y, 6, 2.2, 4))
    if design is CardBack.PLAIN:
        pen.line(HIGHLIGHT, curve((57, 94), (49, 106), (59, 120)), 2.5)
        pen.ellipse(HIGHLIGHT, 57, 65, 21, 25)
        pen.polygon(HIGHLIGHT, [(57, 86), (51, 96), (63, 96)])
        pen.line(PAPER, curve((44, 62), (45, 51), (53, 48)), 3.5)
    elif design is CardBack.WAVES:
        pen.ellipse(HIGHLIGHT, 52, 77, 22, 15)
        pen.polygon(HIGHLIGHT, [(66, 77), (82, 65), (82, 89)], 2)
        pen.circle(colour, 42, 74, 3)
        for x in (37, 57, 77):
            for y in (44, 103):
                pen.line(PAPER, arc(x, y, 10, 7, 0, 180), 2.5)
    elif design is CardBack.CHECKS:
        for cell in range(0, 35, 2):
            pen.rect(PAPER, 32 + cell % 5 * 10, 42 + cell // 5 * 10, 10, 10)
    elif design is CardBack.NIGHT:
        pen.circle(HIGHLIGHT, 55, 77, 24)
        pen.circle(colour, 65, 70, 19)
    elif design is CardBack.FLOWERS:
        for petal in arc(57, 77, 16, 16, -90, 270)[:-1:8]:
            pen.circle(PAPER, *petal, 11)
        pen.circle(HIGHLIGHT, 57, 77, 9)
    else:
        crown = [(35, 94), (32, 62), (46, 75), (57, 54), (68, 75), (82, 62), (79, 94)]
        pen.polygon(HIGHLIGHT, crown, 2)
    return pen.finish()
