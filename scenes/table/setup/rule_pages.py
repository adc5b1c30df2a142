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
from sprites.engine.box import Box
from sprites.engine.group import tilted
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.maths.equation import equation
from sprites.theme import PAPER
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.fleet import aloft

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
    """The trick's cards between the balloons, and under each balloon the two sums it could take."""
    box, thrown = box.at_most(420, 400), [parse_card(card) for card in cards]
    sums, sky = box.cut_bottom(min(104, box.h * 0.48), 2)
    lanes = sky.cut_left(sky.w * 0.4)[0], sky.cut_right(sky.w * 0.4)[0]
    for seat, (rider, lane) in enumerate(zip(riders, lanes, strict=True)):
        aloft(ui, rider, lane, index=seat)
        below = Box(lane.x, sums.y, lane.w, sums.h)
        for card, place in zip(thrown, below.rows(2, 4), strict=True):
            plate(ui, place, PAPER, 14, rider.colour, 3)
            equation(ui, sum_terms(numbers[seat], card, False), place.inset(8, 1), 40)
    w = min(box.w * 0.18, box.h * 0.3)
    middle = box.at_most(w, w * 3).rows(2)
    for card, place, angle in zip(thrown, middle, (-5, 5), strict=True):
        ui.put(tilted(card_art(card, w), angle), place.centre)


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
