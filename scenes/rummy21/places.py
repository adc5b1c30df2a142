"""What lies on the mat: a seat's place, the pack, and a fan of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rummy21.cards import Card
from scenes.rummy21.layout import Layout
from scenes.table.characters import Sitter
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box, Point
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import LINE, shortened
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.rummy21.cards import SHAPE, card_art
from sprites.rummy21.colours import STRAW, TEAK, TEAK_DARK
from sprites.rummy21.flowers import flower, sprig
from sprites.theme import HIGHLIGHT, PAPER, PLAYER, SMALLEST_TEXT, WHITE, lighter
from sprites.widgets.buttons import Style

NEUTRAL = Style(TEAK_DARK, WHITE)


def one_line(box: Box, size: float) -> int:
    """The size at which a line, with the space around its letters, stays in the box's height."""
    return max(SMALLEST_TEXT, int(min(size, box.h / LINE)))


class Fan(NamedTuple):
    """Overlapping cards in a box."""

    box: Box
    w: int
    # 0 keeps them to the left, and 0.5 centres them.
    align: float = 0.5

    @staticmethod
    def filling(box: Box, widest: float = 130) -> "Fan":
        return Fan(box, round(min(box.h / SHAPE, box.w * 0.4, widest)))

    def place(self, index: int, count: float) -> Point:
        """`count` may be a fraction, while the others make room for a new card."""
        gaps = max(1, count - 1)
        step = min(self.w * 1.06, (self.box.w - self.w) / gaps)
        spare = self.box.w - self.w - step * max(0, count - 1)
        return self.box.x + spare * self.align + self.w / 2 + step * index, self.box.centre[1]

    def draw(self, ui: Ui, cards: Sequence[Card | None]) -> None:
        for index, card in enumerate(cards):
            ui.put(card_art(card, self.w), self.place(index, len(cards)))


class Tag(NamedTuple):
    """What is known of a hand: a total, a word, or both."""

    total: str
    word: str
    style: Style = NEUTRAL


class Place(NamedTuple):
    """One seat's part of the mat."""

    box: Box

    @property
    def strip(self) -> Box:
        return self.box.cut_top(round(clamp(self.box.h * 0.3, 20, 38)))[0]

    @property
    def text_size(self) -> int:
        return round(clamp(self.strip.h * 0.68, 14, 24))

    @property
    def below(self) -> Box:
        return self.box.cut_top(self.strip.h)[1].inset(4, 3).moved(0, -0.5)

    @property
    def tag(self) -> Box:
        return self.below.cut_right(max(54, self.box.w * 0.33))[0].at_most(h=70)

    @property
    def fan(self) -> Fan:
        room = self.below.cut_right(self.tag.w, 2)[1]
        return Fan(room, max(21, round(min(room.h / SHAPE, room.w * 0.3))), 0)

    def draw(self, ui: Ui, sitter: Sitter, mood: Mood, own: bool, lit: bool, points: str) -> None:
        """A lit seat has a thick rim, so that more than its colour shows it."""
        box, strip = self.box, self.strip
        if lit:
            plate(ui, box.inset(-3), PAPER, 15, HIGHLIGHT, 4)
            plate(ui, box.inset(-4), None, 16, TEAK_DARK, 2)
        else:
            plate(ui, box, lighter(STRAW, 0.55), 12, TEAK, 1)
        plate(ui, strip, PLAYER if own else TEAK, 11)
        face, words = strip.inset(2, 0).cut_left(strip.h * 1.2, 3)
        ui.put(portrait(sitter.head, face.w, mood), face.moved(0, -strip.h * 0.1).centre)
        if points:
            score, words = words.cut_right(strip.h * (0.9 + 0.45 * len(points)))
            mark, figure = score.cut_left(strip.h * 0.8)
            ui.put(flower(strip.h * 0.76), mark.centre)
            ui.text(points, figure, self.text_size, WHITE)
        ui.text(shortened(sitter.name, words.w / 12.1), words, self.text_size, WHITE, LEFT)

    def draw_tag(self, ui: Ui, tag: Tag, rise: float = 0) -> None:
        both = tag.total and tag.word
        box = (self.tag if both else self.tag.at_most(h=self.strip.h * 1.3)).moved(0, -rise)
        plate(ui, box, tag.style.fill, 9)
        room = box.inset(1.5, 0)
        if both:
            words, room = room.cut_bottom(max(13, room.h * 0.4))
            ui.text(tag.word, words.moved(0, -0.5), one_line(words, self.text_size), tag.style.ink)
        size = self.text_size * (1.7 if tag.total else 1)
        ui.text(tag.total or tag.word, room, one_line(room, size), tag.style.ink)


def draw_pack(ui: Ui, layout: Layout, ruffle: float = 0) -> None:
    (x, y), w = layout.pack, layout.pack_w
    if layout.middle:
        wide = min(w * 1.5, (layout.middle.w - w) / 2)
        for side in (-1, 1):
            ui.put(sprig(wide, side > 0), (x + side * (w + wide) * 0.54, y - side * w * 0.12))
    for layer in range(4):
        aside = ruffle * w * 0.6 * (-1) ** layer
        ui.put(
            card_art(None, w), (x + aside + (1.5 - layer) * w * 0.02, y + (1.5 - layer) * w * 0.03)
        )
