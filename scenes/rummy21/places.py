"""What lies on the mat: a seat's place, the pack, and a fan of cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.progress.outfit import Outfit
from game.rummy21.cards import Card
from scenes.rummy21.layout import FIGURE_SHARE, Layout
from scenes.table.characters import Sitter
from sprites.characters.faces import Mood, portrait
from sprites.characters.figures import figure
from sprites.characters.joints import layers
from sprites.characters.pets import pet_art
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture, Placed, sized
from sprites.engine.lettering import LINE, shortened, width
from sprites.engine.shapes import disc, plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.rummy21.cards import DETAILED_FROM, SHAPE, card_art
from sprites.rummy21.colours import TEAK, TEAK_DARK
from sprites.rummy21.flowers import flower, sprig
from sprites.theme import HIGHLIGHT, INK, PAPER, PLAYER, SMALLEST_TEXT, WHITE, darker
from sprites.widgets.buttons import Style
from sprites.widgets.surfaces import raised

NEUTRAL = Style(TEAK_DARK, WHITE)
# The room that a figure takes at unit scale, alone and with a partner, and the least worth drawing.
_FIGURE_W, _PAIR_W, _FIGURE_H, _LEAST_SCALE = 112, 170, 132, 0.36
# A face's width, and how far from it a pet sits, at unit scale.
_FACE_W, _PET_X = 100, 60
# How far a resting hand hangs below the figure's pivot.
_HANDS = 6
# The narrowest card, and the share of a small card that its index takes.
_LEAST_CARD, _INDEX = 21, 0.52


def one_line(box: Box, size: float) -> int:
    """The size at which a line, with the space around its letters, stays in the box's height."""
    return max(SMALLEST_TEXT, int(min(size, box.h / LINE)))


class Fan(NamedTuple):
    """Overlapping cards in a box."""

    box: Box
    w: int
    # 0 keeps them to the left, and 0.5 centres them.
    align: float = 0.5
    # The degrees between the first card and the last.
    spread: float = 0

    @staticmethod
    def filling(box: Box, spread: float = 0) -> "Fan":
        return Fan(box, round(min(box.h / SHAPE, box.w * 0.4, 130)), spread=spread)

    def holding(self, count: int) -> "Fan":
        """With cards narrow enough for every index to show."""
        fitting = int(self.box.w / (1 + _INDEX * max(0, count - 1)))
        return self._replace(w=max(_LEAST_CARD, min(self.w, fitting)))

    def angle(self, index: int, count: float) -> float:
        return self.spread * (index - (count - 1) / 2) / max(2, count - 1)

    def place(self, index: int, count: float) -> Point:
        """`count` may be a fraction, while the others make room for a new card."""
        gaps = max(1, count - 1)
        step = min(self.w * (0.9 if self.spread else 1.06), (self.box.w - self.w) / gaps)
        spare = self.box.w - self.w - step * max(0, count - 1)
        x = self.box.x + spare * self.align + self.w / 2 + step * index
        return x, self.box.centre[1] + self.angle(index, count) ** 2 * self.w / 900

    def draw(self, ui: Ui, cards: Sequence[Card | None]) -> None:
        for index, card in enumerate(cards):
            ui.put(
                card_art(card, self.w),
                self.place(index, len(cards)),
                angle=self.angle(index, len(cards)),
            )


class Tag(NamedTuple):
    """What is known of a hand: a total, a word, or both."""

    total: str
    word: str
    style: Style = NEUTRAL


class Place(NamedTuple):
    """One seat's part of the table: a character behind a name board, and a tray for the cards."""

    tray: Box
    sitter: Box
    board: Box
    fan: Fan
    tag: Box

    def character(self, sitter: Sitter, mood: Mood) -> Picture:
        """About the top of the board. It is only a face where a figure would be too small."""
        room, head, outfit = self.sitter, sitter.head, sitter.outfit
        scale = round(min(room.h / _FIGURE_H, room.w / (_PAIR_W if head.partner else _FIGURE_W)), 2)
        if scale < _LEAST_SCALE:
            size = round(min(room.w, room.h + 4))
            who = Placed(portrait(head, size, mood, outfit.hat), 0, 2 - size / 2)
            scale = round(size / _FACE_W, 2)
        else:
            who = Placed(
                sized(figure(head, mood, Outfit(hat=outfit.hat)), scale), 0, -_HANDS * scale
            )
        # On the right, as the points are on the left, and no further out than the board goes.
        pet, x = pet_art(outfit.pet, mood), min(_PET_X * scale, self.board.w / 2 - 8 * scale)
        return layers(who, pet and Placed(sized(pet, scale), x, -3 * scale, -1))

    def draw_tray(self, ui: Ui, colour: str, lit: bool) -> None:
        """A lit tray has a thick rim, so that more than its colour shows it."""
        tray = self.tray
        if lit:
            plate(ui, tray.inset(-3), PAPER, 16, HIGHLIGHT, 5)
            plate(ui, tray.inset(-4), None, 17, TEAK_DARK, 2)
        else:
            ui.put(raised(tray.w, tray.h, colour, 13, 3, darker(colour, 0.22)), tray.centre)

    def draw_sitter(self, ui: Ui, sitter: Sitter, mood: Mood, own: bool, points: int) -> None:
        board = self.board
        ui.put(self.character(sitter, mood), board.at(0.5, 0))
        ui.put(raised(board.w, board.h, PLAYER if own else TEAK, 10, 2), board.centre)
        words = board.cut_bottom(2)[1].inset(3, 0)
        ui.text(shortened(sitter.name, words.w / 12.1), words, one_line(words, 22), WHITE)
        if points:
            size = round(clamp(board.w * 0.34, 27, 40))
            badge = Box.around((board.x + size * 0.22, board.y - size * 0.3), size, size)
            ui.put(flower(size), badge.centre)
            ui.put(disc(round(size * 0.56), HIGHLIGHT), badge.centre)
            ui.text(str(points), badge, round(size * 0.52), INK)

    def draw_tag(self, ui: Ui, tag: Tag, rise: float = 0) -> None:
        fill, ink = tag.style
        room = self.tag.moved(0, -rise)
        big = one_line(room.inset(0, -1), 30)
        # The total gives way, where the word would not fit beside it at the smallest size.
        spare = room.w - width(tag.word) * SMALLEST_TEXT - 13
        big = int(clamp(spare / width(tag.total or " "), SMALLEST_TEXT, big))
        total_w = width(tag.total) * big + 4 if tag.total else 0
        size = clamp(
            (room.w - total_w - 12) // width(tag.word or " "),
            SMALLEST_TEXT,
            max(SMALLEST_TEXT, big * 0.8),
        )
        word_w = width(tag.word) * int(size) + 3 if tag.word else 0
        box = room.at_most(max(room.h * 1.5, total_w + word_w + 14))
        ui.put(raised(box.w, box.h, fill, 10, 2), box.centre)
        gap = clamp(box.w - total_w - word_w - 8, 0, 4) if tag.total and tag.word else 0
        line = Box.around(box.moved(0, -1).centre, total_w + gap + word_w, box.h + 2)
        total, word = line.cut_left(total_w, gap)
        for words, place, each in ((tag.total, total, big), (tag.word, word, int(size))):
            if words:
                ui.text(words, place, each, ink)


@lru_cache(maxsize=8)
def places_at(layout: Layout) -> tuple[Place, ...]:
    return tuple(
        (_behind_rail if seat in layout.far else _on_mat)(box)
        for seat, box in enumerate(layout.seats)
    )


def _behind_rail(box: Box) -> Place:
    sitter, below = box.cut_top(round(box.h * FIGURE_SHARE))
    board, room = below.cut_top(round(max(21, box.h * 0.125)), 3)
    tag, cards = room.inset(3, 0).cut_bottom(6)[1].cut_bottom(round(max(20, box.h * 0.125)), 2)
    tray = below.cut_top(board.h / 2)[1].cut_bottom(tag.h * 0.6)[1].inset(1, 0)
    return Place(tray, sitter, board.inset(box.w * 0.06, 0), _small_fan(cards), tag)


def _on_mat(box: Box) -> Place:
    line = round(clamp(box.h * 0.26, 20, 34))
    left, right = box.cut_bottom(5)[1].inset(3, 0).cut_left(round(box.w * 0.4), 2)
    board, sitter = left.cut_bottom(line)
    tag, cards = right.cut_bottom(line, 2)
    return Place(box.cut_top(round(box.h * 0.22))[1], sitter, board, _small_fan(cards), tag)


def _small_fan(box: Box) -> Fan:
    return Fan(box, max(_LEAST_CARD, round(min(box.h / SHAPE, box.w * 0.38, DETAILED_FROM - 1))))


def draw_pack(ui: Ui, layout: Layout, ruffle: float = 0) -> None:
    (x, y), w = layout.pack, layout.pack_w
    if layout.middle:
        wide = min(w * 1.5, (layout.middle.w - w) / 2.3)
        for side in (-1, 1):
            ui.put(sprig(wide, side > 0), (x + side * (w + wide) * 0.54, y - side * w * 0.12))
    for layer in range(4):
        aside = ruffle * w * 0.6 * (-1) ** layer
        ui.put(
            card_art(None, w), (x + aside + (1.5 - layer) * w * 0.02, y + (1.5 - layer) * w * 0.03)
        )
