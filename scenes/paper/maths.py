"""Sums and cards on paper. A fraction is written with one number over the other."""

from collections.abc import Sequence

from game.maths.exact import CardKind, ExactCard, ExactSum
from scenes.engine.i18n import number, sign
from scenes.engine.notation import card_number, card_terms, of_word, op_word, sum_terms
from scenes.paper.sheet import BaseSheet, Cutout
from sprites.engine.box import Box
from sprites.engine.canvas import CENTRE, LEFT, RIGHT
from sprites.engine.group import Placed, group
from sprites.engine.svg import svg, view_box
from sprites.maths.cards import badge, emblem_badge
from sprites.theme import INK, OP_COLOURS, PLAYER, WHITE, lighter

SUM_SIZE = 17
# As shares of the size of the writing.
_SPACE, _FRACTION_SIZE, _FRACTION_RISE = 0.28, 0.74, 0.43
_BADGE = 40
_BADGE_VIEW = Box.around((0, 0), 48, 48)
_EMBLEMS = {CardKind.SHARE: "share", CardKind.FRACTION: "pie", CardKind.PERCENT: "percent"}


def art(path: str) -> Cutout:
    return Cutout(path.replace("/", "-"), svg(path), Box(*view_box(path)))


def write(
    sheet: BaseSheet,
    terms: Sequence[str],
    box: Box,
    size: float,
    colour: str = INK,
    align: float = CENTRE,
) -> None:
    """On one line, made smaller if need be."""
    widths = [_width(sheet, term) for term in terms]
    whole = sum(widths) + _SPACE * (len(terms) - 1)
    size = min(size, box.w / whole)
    x = box.x + (box.w - whole * size) * align
    for term, w in zip(terms, widths, strict=True):
        place = Box(x, box.y, w * size, box.h)
        if "/" in term:
            for part, side in zip(term.split("/"), (-1, 1), strict=True):
                line = place.moved(0, side * _FRACTION_RISE * size)
                sheet.text(part, line, size * _FRACTION_SIZE, colour)
            sheet.plate(place.at_most(h=size / 14), colour)
        else:
            sheet.text(term, place, size, colour)
        x += (w + _SPACE) * size


def _width(sheet: BaseSheet, term: str) -> float:
    if "/" in term:
        return max(sheet.width(part, _FRACTION_SIZE) for part in term.split("/")) + _SPACE / 2
    return sheet.width(term, 1)


def terms_of(sum_: ExactSum, solved: bool) -> list[str]:
    return [term.text for term in sum_terms(*sum_, solved)]


def draw_sum(sheet: BaseSheet, sum_: ExactSum, box: Box, solved: bool) -> None:
    """With a box for its answer."""
    blank, question = box.cut_right(min(52, box.w * 0.35), 5)
    write(sheet, [*terms_of(sum_, solved=False), "="], question, SUM_SIZE, align=RIGHT)
    sheet.plate(blank.at_most(h=28), None, 6, INK, 0.9)
    if solved:
        write(sheet, [number(sum_.result)], blank.inset(3, 0), SUM_SIZE, PLAYER)


def badge_of(card: ExactCard) -> Cutout:
    emblem = _EMBLEMS.get(card.kind)
    shape = (
        emblem_badge(card.op, emblem, _BADGE) if emblem else badge(card.op, sign(card.op), _BADGE)
    )
    # On white paper, a badge's white rim would cut it off from its shadow.
    _rimmed, mark = shape.placed
    solid = svg(f"cards/badge_{card.op.name.lower()}", 1, ((WHITE, OP_COLOURS[card.op]),))
    shape = group([Placed(solid), mark])
    return Cutout(f"badge-{card.kind.name}", shape, _BADGE_VIEW)


def _in_short(card: ExactCard) -> list[str]:
    return [term.text for term in card_terms(card) if term.text != of_word()]


def draw_small_card(sheet: BaseSheet, card: ExactCard, box: Box) -> None:
    colour = OP_COLOURS[card.op]
    sheet.picture(badge_of(card), Box.around(box.at(0.5, 0.27), box.h * 0.42, box.h * 0.42))
    face = Box.around(box.at(0.5, 0.7), box.w - 4, box.h / 2)
    write(sheet, _in_short(card), face, 13, colour)
    sheet.plate(box, None, 5, colour, 1.5)


def draw_card(sheet: BaseSheet, card: ExactCard, box: Box) -> None:
    colour = OP_COLOURS[card.op]
    sheet.plate(box, None, 12, colour, 3)
    sheet.picture(badge_of(card), Box.around(box.at(0.5, 0.3), 58, 58))
    # In the corner too, to be read in a fanned hand.
    write(sheet, _in_short(card), Box(box.x + 8, box.y + 8, 50, 20), 15, colour, LEFT)
    face = Box.around(box.at(0.5, 0.63), box.w - 14, 70)
    write(sheet, [card_number(card)], face, 52 if card.kind is CardKind.FRACTION else 72, colour)
    label = box.inset(7).cut_bottom(26)[0]
    if card.kind in _EMBLEMS:
        # It reads on: "48 ÷ the balloon", or "3/4 of the balloon".
        word = sign(card.op) if card.kind is CardKind.SHARE else of_word()
        words, balloon = label.at_most(sheet.width(word, 22) + 26).cut_right(22, 4)[::-1]
        sheet.text(word, words, 22, colour)
        sheet.picture(art("cards/balloon"), balloon)
    else:
        sheet.plate(label, lighter(colour, 0.9), 7)
        sheet.text(op_word(card.op), label.inset(4, 0), 17, colour)
