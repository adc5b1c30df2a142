"""The rules in five pictures."""

from collections.abc import Callable
from functools import partial

from game.maths.cards import Card, Op, parse_card
from scenes.engine.app import App
from scenes.engine.i18n import N_, _
from scenes.engine.notation import card_art, sum_terms
from scenes.engine.page import margin, page
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from scenes.table.characters import bot_rider, own_rider
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, medallion
from sprites.engine.ambient import sway
from sprites.engine.box import Box
from sprites.engine.group import moving, tilted
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.maths.equation import equation
from sprites.maths.tag import number_tag
from sprites.theme import GAP, PAPER
from sprites.widgets import icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.fleet import aloft

Picture = Callable[[Ui, Box, tuple[Rider, Rider]], None]


def _balloons(
    ui: Ui, box: Box, riders: tuple[Rider, Rider], scores: tuple[int, int], arrows: bool
) -> None:
    for seat, lane in enumerate(box.at_most(400).columns(2)):
        prop = min(lane.h * 0.15, 64)
        top, middle = lane.cut_top(prop)
        bottom, middle = middle.cut_bottom(prop)
        ui.put(moving(svg("props/star_golden", round(prop / 48, 2)), sway(8, 4)), top.centre)
        ui.put(svg("props/cactus", round(prop / 50, 2)), bottom.at(0.5, 0.7))
        place = (middle.cut_bottom if seat else middle.cut_top)(middle.h * 0.86)[0]
        x, y = aloft(ui, riders[seat], place, Mood.WORRIED if seat else Mood.HAPPY, seat)
        tag = round(max(24, place.h * 0.15))
        ui.put(number_tag(str(scores[seat]), tag, riders[seat].colour), (x, y + tag * 0.7))
        if arrows:
            beside = x + lane.w * (0.36 if seat else -0.36), y - tag
            icon = icons.downward if seat else icons.upward
            icon_disc(ui, icon, riders[seat].colour, beside, tag * 1.15)


def _trick(ui: Ui, box: Box, riders: tuple[Rider, Rider]) -> None:
    places = box.inset(22).tiles(2, SHAPE, 24, 150)
    for card, place, won in zip(map(parse_card, ("+4", "-3")), places, (True, False), strict=True):
        ui.put(
            tilted(card_art(card, place.w * (1 if won else 0.85), won), -5 if won else 5),
            place.centre,
        )


def _suits(ui: Ui, box: Box, riders: tuple[Rider, Rider]) -> None:
    w = min(box.w / 4.5, box.h / 2, 120)
    for op, place in zip(Op, box.at_most(w * 4.5, w * 2).columns(4), strict=True):
        ui.put(
            card_art(Card(3, op), w, op is Op.DIVIDE), place.moved(0, w * 0.16 * (1.5 - op)).centre
        )


def _moves(ui: Ui, box: Box, riders: tuple[Rider, Rider]) -> None:
    places = iter(box.at_most(460, 240).grid(4, 2, GAP))
    for card in map(parse_card, ("+4", "-3")):
        for rider, score in zip(riders, (10, 8), strict=True):
            place = next(places)
            plate(ui, place, PAPER, 16, rider.colour, 4)
            face, line = place.inset(8).cut_left(min(44, place.h - 12))
            ui.put(medallion(rider.head, face.w, rider.colour), face.centre)
            equation(ui, sum_terms(score, card, False), line, 34)


_goal = partial(_balloons, scores=(19, 2), arrows=True)
_cap = partial(_balloons, scores=(16, 7), arrows=False)
_PAGES: tuple[tuple[str, Picture], ...] = (
    (N_("Push your balloon up to the star, or pop theirs on the cactus."), _goal),
    (N_("You both throw a card. The bigger number wins the trick."), _trick),
    (N_("Same number? Then divide is strongest, then multiply, subtract and add."), _suits),
    (N_("The winner uses either card, on either score."), _moves),
    (N_("If the tricks run out, the higher balloon wins."), _cap),
)


class HowToPlay(Scene):
    name = "how-to-play"

    def __init__(self, app: App, try_it: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._try_it, self._pager = try_it, Pager()
        self._said = -1

    def update(self, seconds: float) -> None:
        if self._said != self._pager.first:
            self._said = self._pager.first
            self.app.say(_(_PAGES[self._said][0]))

    def draw(self, ui: Ui) -> None:
        index, gap = self._pager.first, margin(ui)
        sentence, picture = _PAGES[index]
        bar, room = page(self, ui, _("How to play")).cut_bottom(54, gap)
        words, above = (
            room.cut_bottom(room.h * (0.32 if index == len(_PAGES) - 1 else 0.24), gap)
            if ui.portrait
            else room.cut_right(room.w * 0.42, gap)
        )
        picture(ui, above, (own_rider(self.app.player), bot_rider("level2")))
        words = words.at_most(h=260)
        board(ui, words, 24)
        words = words.inset(12, 10)
        if index == len(_PAGES) - 1:
            place, words = words.cut_bottom(52, 4)
            label, action = (
                (_("Try it"), self._try_it) if self._try_it else (_("Got it"), self.back)
            )
            control = Control("try-it", place.at_most(260), label, action, default=True)
            button(ui, control, MAIN, icons.play)
        ui.text(_(sentence), words, 26)
        self._pager.turn_buttons(ui, bar, index, len(_PAGES))
