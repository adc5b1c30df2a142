"""Pages to read: the rules, and where the game comes from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.rummy21.cards import parse_card, total, worths
from game.rummy21.state import Ending
from scenes.engine.app import App
from scenes.engine.i18n import N_, _
from scenes.engine.pager import Pager
from scenes.rummy21.frame import RummyMenu
from scenes.rummy21.layout import ground_for
from scenes.rummy21.places import NEUTRAL, Fan, one_line
from scenes.rummy21.words import ENDING_WORDS, ending_name, hand_words
from sprites.characters.faces import Head
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.rummy21 import animals
from sprites.rummy21.cards import SHAPE
from sprites.rummy21.colours import TEAK_DARK
from sprites.rummy21.island import island
from sprites.theme import GAP, HIGHLIGHT, WHITE
from sprites.widgets.buttons import pill


class Page(NamedTuple):
    words: str
    picture: Callable[[Ui, Box], None]
    ending: Ending | None = None


def _cards(names: str, summed: bool, ui: Ui, box: Box) -> None:
    hand = tuple(map(parse_card, names.split()))
    w = round(min((box.h - 46 * summed) / SHAPE, box.w / (1 + 0.45 * (len(hand) - 1)), 140))
    line, cards = box.at_most(h=w * SHAPE + 46 * summed).cut_bottom(38 * summed, GAP * summed)
    Fan(cards, w).draw(ui, hand)
    ui.descriptions.append(hand_words(hand))
    if summed:
        pill(ui, f"{' + '.join(map(str, worths(hand)))} = {total(hand)}", line, NEUTRAL, 24)


def _map(ui: Ui, box: Box) -> None:
    [place] = box.tiles(1, 0.66, 0, 480)
    plate(ui, place.inset(0, -1.5), TEAK_DARK, 16)
    ui.put(island(place.w - 8), place.centre)


def _moment(ending: Ending) -> Page:
    line, names = ENDING_WORDS[ending]
    return Page(line, partial(_cards, names, ending.contested), ending)


class Book(RummyMenu):
    title = ""
    watching: Sequence[Head] = ()
    pages: Sequence[Page] = ()

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager, self._said = Pager(), -1

    def update(self, seconds: float) -> None:
        if self._said != self._pager.first:
            self._said = self._pager.first
            words, _picture, ending = self.pages[self._said]
            self.app.say(f"{ending_name(ending) if ending else ''} {_(words)}".strip())

    def draw(self, ui: Ui) -> None:
        ground = ground_for(ui.box, clamp(ui.box.w * 0.42, 280, 440), ui.box.h * 0.38, 230)
        self.draw_frame(ui, ground, _(self.title), self.watching)
        words, picture, ending = self.pages[self._pager.first]
        picture(ui, ground.mat.inset(12))
        bar, room = ground.panel.cut_bottom(54, GAP)
        room = room.at_most(h=260)
        if ending:
            name, room = room.cut_top(room.h * 0.38)
            ui.text(ending_name(ending), name, one_line(name, 48), HIGHLIGHT)
        ui.text(_(words), room.inset(6, 0), 26, WHITE)
        self._pager.turn_buttons(ui, bar, self._pager.first, len(self.pages))


class Rules(Book):
    name = "rummy-rules"
    title = N_("How to play")
    watching = (animals.turtle,)
    pages = (
        Page(
            N_("Get as close to 21 as you can, without going over."),
            partial(_cards, "8H 7S 5D", True),
        ),
        Page(
            N_("Jack, queen and king are worth 10. An ace is 11 or 1."),
            partial(_cards, "KH 6C AS", True),
        ),
        Page(
            N_("Under 17, you must draw. From 17 you may stand, and take no more cards."),
            partial(_cards, "JD 7C", True),
        ),
        Page(N_("Over 21 is bust. That hand cannot win."), partial(_cards, "QS 8D 6H", True)),
        Page(
            N_("We play with two packs, so the same card can come twice."),
            partial(_cards, "9H 9H", True),
        ),
        *map(_moment, (Ending.NGADU, Ending.NGERTU, Ending.NGERUSAK, Ending.NGELIPER)),
    )


class Origin(Book):
    name = "rummy-origin"
    title = N_("From Bali")
    pages = (
        Page(N_("Rummy 21 is a traditional card game from Bali, an island in Indonesia."), _map),
        Page(
            N_("Its moments have Balinese names: Ngadu, Ngertu, Ngerusak and Ngeliper."),
            partial(_cards, "JH QS KD AC", False),
        ),
        Page(
            N_(
                "Above the table are Mount Agung, rice terraces and a split gate. The music is "
                "our own, in the spirit of Bali’s gamelan."
            ),
            _map,
        ),
        Page(
            N_(
                "In 2016, Oka Sudana, Puja Aditya and Agus Eka Pratama wrote down its rules, and "
                "taught a computer to play. Our bold bots follow their plan."
            ),
            partial(_cards, "9S 8H", True),
        ),
    )
