"""The paper that the adult's pages are written on."""

from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import FAINT, GAP, PANEL, PAPER
from sprites.widgets import icons

# The least size of a card in a list.
CARD_W, CARD_H = 268, 104


def card(ui: Ui, box: Box) -> Box:
    """Draws a sheet of paper, and returns its inside."""
    plate(ui, box, PAPER, 16, FAINT, 1)
    return box.inset(10, 5)


def nothing_yet(ui: Ui, box: Box, text: str) -> None:
    inside = card(ui, box.cut_top(min(box.h, 260))[0].at_most(520)).inset(GAP)
    picture, words = inside.cut_top(inside.h * 0.3)
    ui.put(icons.icon_art(icons.bulb, picture.h * 0.9, PANEL), picture.centre)
    ui.text(text, words, 20)
