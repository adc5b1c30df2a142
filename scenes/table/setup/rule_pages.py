"""A game's rules as pages, each a picture and a sentence."""

from collections.abc import Callable, Sequence

from game.maths.cards import parse_card
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.notation import card_art, sum_terms
from scenes.engine.page import margin, page
from scenes.engine.pager import Pager
from scenes.table.characters import bot_rider, own_rider
from sprites.characters.balloons import Rider
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.group import tilted
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.maths.equation import equation
from sprites.theme import GAP, PAPER
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button

Riders = tuple[Rider, Rider]
# A sentence, still to be translated, and what draws its picture.
Page = tuple[str, Callable[[Ui, Box, Riders], None]]


def draw_trick(ui: Ui, box: Box, riders: Riders, cards: tuple[str, str]) -> None:
    """The first card wins."""
    places = box.inset(22).tiles(2, SHAPE, 24, 150)
    for card, place, won in zip(map(parse_card, cards), places, (True, False), strict=True):
        ui.put(
            tilted(card_art(card, place.w * (1 if won else 0.85), won), -5 if won else 5),
            place.centre,
        )


def draw_moves(
    ui: Ui, box: Box, riders: Riders, cards: tuple[str, str], numbers: tuple[int, int]
) -> None:
    places = iter(box.at_most(460, 240).grid(4, 2, GAP))
    for card in map(parse_card, cards):
        for rider, score in zip(riders, numbers, strict=True):
            place = next(places)
            plate(ui, place, PAPER, 16, rider.colour, 4)
            face, line = place.inset(8).cut_left(min(44, place.h - 12, place.w / 4), 6)
            ui.put(medallion(rider.head, face.w, rider.colour), face.centre)
            equation(ui, sum_terms(score, card, False), line, 40)


class RulePages(Menu):
    pages: Sequence[Page]
    # The bot in the pictures.
    rival: str

    def __init__(self, app: App, try_it: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._try_it, self._pager = try_it, Pager()
        self._said = -1

    def update(self, seconds: float) -> None:
        if self._said != self._pager.first:
            self._said = self._pager.first
            self.app.say(_(self.pages[self._said][0]))

    def draw(self, ui: Ui) -> None:
        index, gap = self._pager.first, margin(ui)
        sentence, picture = self.pages[index]
        bar, room = page(self, ui, _("How to play")).cut_bottom(54, gap)
        words, above = (
            room.cut_bottom(room.h * (0.32 if index == len(self.pages) - 1 else 0.24), gap)
            if ui.portrait
            else room.cut_right(room.w * 0.42, gap)
        )
        picture(ui, above, (own_rider(self.app.player), bot_rider(self.rival)))
        words = words.at_most(h=260)
        board(ui, words, 24)
        words = words.inset(12, 10)
        if index == len(self.pages) - 1:
            place, words = words.cut_bottom(52, 4)
            label, action = (
                (_("Try it"), self._try_it) if self._try_it else (_("Got it"), self.back)
            )
            control = Control("try-it", place.at_most(260), label, action, default=True)
            button(ui, control, MAIN, icons.play)
        ui.text(_(sentence), words, 26)
        self._pager.turn_buttons(ui, bar, index, len(self.pages))
