"""The ground of the adults' pages, and the cards that they are written on."""

from scenes.engine.menu import Menu
from sprites.characters.creatures import owl
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.theme import GAP
from sprites.widgets.boards import board

# The least size of a card in a list.
CARD_W, CARD_H = 268, 104
_DUSK = "#27408F"


class AdultPage(Menu):
    """Its world is dimmed, so that the cards are what one sees."""

    def backdrop(self, ui: Ui) -> None:
        super().backdrop(ui)
        ui.veil(_DUSK, 0.55)


def card(ui: Ui, box: Box) -> Box:
    """Draws a sheet of paper, and returns its inside."""
    board(ui, box, 18)
    return box.inset(10, 5)


def nothing_yet(ui: Ui, box: Box, text: str) -> None:
    inside = card(ui, box.cut_top(min(box.h, 260))[0].at_most(520)).inset(GAP)
    picture, words = inside.cut_top(inside.h * 0.4)
    ui.put(portrait(owl, round(picture.h), Mood.THINKING), picture.centre)
    ui.text(text, words, 20)
