"""A deck to cut out, ten cards to a sheet."""

from math import ceil

from cli.paper.sheet import Sheet
from game.maths.cards import Card
from game.pushpop.rules import Rules
from scenes.adults.teacher import paper_words as words
from scenes.engine.i18n import _
from scenes.engine.notation import op_word
from scenes.pushpop.presets import preset_name
from sprites.engine.box import Box
from sprites.engine.canvas import RIGHT
from sprites.theme import OP_COLOURS, QUIET, lighter

# 50 × 75 mm on either paper, so that decks can be mixed.
_W, _H, _ACROSS, _DOWN = 141.7, 212.6, 5, 2
_OVERRUN = 6


def cards_pdf(rules: Rules, paper: str) -> bytes:
    sheet = Sheet(_(words.KINDS["cards"]), paper, turned=True)
    deck, size = sorted(rules.deck, key=lambda card: (card.op, card.number)), _ACROSS * _DOWN
    pages, grid = ceil(len(deck) / size), Box.around(sheet.box.centre, _W * _ACROSS, _H * _DOWN)
    for page in range(pages):
        top, foot = grid.moved(0, -42).cut_top(28)[0], grid.moved(0, 32).cut_bottom(18)[0]
        sheet.logo(top, 22)
        count = _(words.SHEET).format(page=page + 1, pages=pages)
        sheet.text(f"{preset_name(rules.preset or '')} · {count}", top, 12, QUIET, RIGHT)
        sheet.text(_(words.CUT), foot, 11, QUIET)
        for x in (grid.x + column * _W for column in range(_ACROSS + 1)):
            sheet.rule((x, grid.y - _OVERRUN), (x, grid.bottom + _OVERRUN), dashed=True)
        for y in (grid.y + row * _H for row in range(_DOWN + 1)):
            sheet.rule((grid.x - _OVERRUN, y), (grid.right + _OVERRUN, y), dashed=True)
        for card, box in zip(deck[page * size :], grid.grid(size, _ACROSS), strict=False):
            _draw_card(sheet, card, box.inset(8))
        sheet.end_page()
    return sheet.pdf()


def _draw_card(sheet: Sheet, card: Card, box: Box) -> None:
    colour = OP_COLOURS[card.op]
    sheet.plate(box, None, 12, colour, 3)
    # In the corner too, to be read in a fanned hand.
    sheet.badge(card.op, (box.x + 16, box.y + 17), 18)
    sheet.text(str(card.number), Box(box.x + 4, box.y + 27, 24, 18), 17, colour)
    sheet.badge(card.op, box.at(0.5, 0.27), 58)
    sheet.text(str(card.number), Box.around(box.at(0.5, 0.6), box.w - 12, 80), 80, colour)
    label = box.inset(7).cut_bottom(26)[0]
    sheet.plate(label, lighter(colour, 0.9), 7)
    sheet.text(op_word(card.op), label.inset(4, 0), 17, colour)
