"""The unseen cards, pictured as safe or bust."""

from game.rummy21.cards import PACKS, SUITS, Hand, total
from game.rummy21.odds import Odds, odds_of
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _
from scenes.engine.scene import Animated
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.shapes import plate, plate_art
from sprites.engine.tween import overshoot, staggered
from sprites.engine.ui import Control, Ui
from sprites.rummy21 import marks
from sprites.rummy21.colours import BUST, SAFE
from sprites.theme import GAP, HIGHLIGHT, INK, PAPER, WHITE, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.icons import icon_art

PICTURE_SECONDS = 0.7
_TALLEST_PILE = PACKS * len(SUITS)


def chance_line(odds: Odds) -> str:
    words = _("Safe: {safe} in {unseen}, or {percent}%")
    return words.format(safe=odds.safe, unseen=odds.unseen, percent=odds.percent)


def draw_odds(ui: Ui, box: Box, odds: Odds, t: float, size: int = 18) -> None:
    """A pile for each rank, and a mark for each card, on a paper of its own."""
    plate(ui, box, PAPER, 16)
    key, room = box.inset(8, 5).cut_top(size * 1.35, 3)
    counts = (
        _("{count} safe").format(count=odds.safe),
        _("{count} bust").format(count=odds.unseen - odds.safe),
    )
    for safe, words, half in zip((True, False), counts, key.columns(2), strict=True):
        mark, rest = half.at_most(size * 9).cut_left(size, 6)
        _draw_mark(ui, mark.inset(0, 1), safe)
        ui.text(words, rest, size, SAFE if safe else BUST, LEFT)
    for index, column in enumerate(room.columns(len(odds.piles), 2)):
        rank, cards, safe = odds.piles[index]
        label, pile = column.cut_bottom(size * 1.25, 1)
        ui.text(rank, label, size, INK)
        zoom = overshoot(staggered(t, index, len(odds.piles), 0.4))
        for cell in pile.rows(_TALLEST_PILE, 2)[_TALLEST_PILE - cards :]:
            _draw_mark(ui, cell.at_most(cell.h * 1.4), safe, zoom)


def _draw_mark(ui: Ui, box: Box, safe: bool, zoom: float = 1) -> None:
    fill, ink, icon = (SAFE, WHITE, icons.tick) if safe else (lighter(BUST), BUST, marks.cross)
    ui.put(plate_art(box.w, box.h, fill, 3), box.centre, zoom)
    ui.put(icon_art(icon, min(box.w, box.h) * 0.66, ink), box.centre, zoom)


class Hint(Animated):
    name = "rummy-hint"
    overlay, seconds = True, PICTURE_SECONDS

    def __init__(self, app: App, hand: Hand) -> None:
        super().__init__(app)
        self._odds, self._total = odds_of(hand), total(hand)
        app.say(f"{self._question()} {chance_line(self._odds)}")

    def _question(self) -> str:
        words = _("You have {total}. The next card is one of the {unseen} you have not seen.")
        return words.format(total=self._total, unseen=self._odds.unseen)

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, 420 if ui.portrait else 860, 560 if ui.portrait else 420)
        if ui.portrait:
            question, room = room.cut_top(64, 4)
            close, room = room.cut_bottom(56, 4)
            chance, picture = room.cut_bottom(52, 4)
        else:
            room, picture = room.cut_left(room.w * 0.34, GAP)
            close, room = room.cut_bottom(56, 4)
            question, chance = room.rows(2)
        ui.text(self._question(), question, 22, WHITE)
        draw_odds(ui, picture, self._odds, self.progress)
        ui.text(chance_line(self._odds), chance, 30, HIGHLIGHT)
        button(ui, Control("close", close, _("Got it"), self.back, default=True), MAIN, icons.tick)
