"""A row of sums along the bottom of the class's stage: a hand, or the lettered moves."""

from collections.abc import Sequence
from typing import NamedTuple

from game.maths.exact import ExactSum
from game.starhunt.state import Game, Move
from scenes.classroom.hunt.board import ClassBoard, ClassHuntStep
from scenes.classroom.hunt.layout import ClassLayout
from scenes.classroom.moves import LETTERS
from scenes.classroom.plates import RIM, face_of
from scenes.classroom.sums import close_ems, draw_line
from scenes.classroom.teacher import ClassStep
from scenes.engine.i18n import number
from scenes.engine.notation import card_terms, sum_terms, sum_text
from scenes.table.stage.cards import draw_trick
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import Term
from sprites.starhunt.marks import prop
from sprites.theme import HIGHLIGHT, INK, PAPER, QUIET, WHITE, darker, lighter
from sprites.widgets.buttons import Style, tile
from sprites.widgets.captions import caption

_GAP, _TAB, _FACE, _MARK = 4, 27, 28, 34
_BADGE_H = 21
_RESULT = lighter(HIGHLIGHT, 0.6)


class Tile(NamedTuple):
    sum: ExactSum
    # Whose balloon it is on, which gives the plate its colour and its face.
    seat: int
    letter: str
    is_solved: bool = False
    # A few characters on its corner, such as a count of votes.
    note: str = ""


def lettered_moves(game: Game) -> list[Move]:
    """In the order of their letters: the first balloon's, and the winning card first."""
    won = game.thrown[-1][game.trick_winner]
    return sorted(game.moves, key=lambda move: (move.target, move.card != won))


def move_tiles(game: Game, is_solved: bool = False) -> list[Tile]:
    return [
        Tile(game.sum_of(move), move.target, letter, is_solved)
        for move, letter in zip(lettered_moves(game), LETTERS, strict=False)
    ]


class _Shape(NamedTuple):
    has_cards: bool
    # Otherwise the letter is on a badge above the plate.
    has_tab: bool
    # Otherwise only the card's part is written, and the balloon's tag gives the rest.
    is_whole: bool


# From the best to the narrowest.
_SHAPES = (
    _Shape(True, True, True),
    _Shape(True, False, True),
    _Shape(False, True, True),
    _Shape(False, False, True),
    _Shape(False, False, False),
)


def _asked(sum_: ExactSum, shape: _Shape) -> list[Term]:
    if shape.is_whole:
        return sum_terms(*sum_, False)
    # Without its “of”, or “1/4 of” over the result would read as “1/4 of 25”.
    return [term for term in card_terms(sum_.card) if not term.text.isalpha()]


def _answer(each: Tile, shape: _Shape) -> list[Term]:
    """Under a card alone, an equals sign would be false."""
    result = Term(number(each.sum.result)) if each.is_solved else Term("?", QUIET)
    return [Term("="), result] if shape.is_whole else [result]


class SumTiles(ClassHuntStep, ClassStep):
    """The sky, a prompt and the tiles. Override `control` to have the tiles pressed."""

    def __init__(self, table: Table, game: Game, tiles: Sequence[Tile], prompt: str) -> None:
        super().__init__(table, ClassBoard(game))
        self.tiles, self.prompt = tiles, prompt
        self.is_raised = any(each.is_solved for each in tiles)

    def narration(self) -> str:
        return self.prompt

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if self.thinking and seat not in self.table.bots else Mood.CALM

    def control(self, index: int, box: Box) -> Control | None:
        return None

    def label(self, index: int) -> str:
        each = self.tiles[index]
        whose = self.table.balloon_label(each.seat)
        return f"{each.letter}. {whose}: {sum_text(*each.sum, each.is_solved)}"

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        own = self.layout(ui)
        shape, places, size = self._fitted(own)
        if shape.has_cards and self.board.game.moves:
            draw_trick(ui, self.table, own, self.board.game, None)
        for index, box in enumerate(places):
            self._draw_tile(ui, index, box, shape, size)
        caption(ui, self.prompt, own.header, 16)

    def _places(self, layout: ClassLayout, shape: _Shape) -> list[Box]:
        count = len(self.tiles)
        if layout.upright:
            rows = layout.body.rows(2, 14)
            return [box for row in rows for box in row.columns(2, _GAP)][:count]
        has_cards = shape.has_cards and self.board.game.moves
        room = layout.beside_cards() if has_cards else layout.body
        return room.at_most(count * 240).columns(count, _GAP)

    def _fitted(self, layout: ClassLayout) -> tuple[_Shape, list[Box], int]:
        """The first shape that holds every sum and its result at full size, or else the last."""
        if not self.tiles:
            return _SHAPES[0], [], 0
        for shape in _SHAPES[2 if layout.upright else 0 :]:
            places = self._places(layout, shape)
            lines = [_answer(each._replace(is_solved=True), shape) for each in self.tiles]
            lines += (_asked(each.sum, shape) for each in self.tiles)
            room = places[0].w - 2 * RIM - 7 - _TAB * shape.has_tab
            size = int(room / max(map(close_ems, lines)))
            if size >= layout.least_sum_size:
                break
        return shape, places, min(size, layout.sum_size)

    def _draw_tile(self, ui: Ui, index: int, box: Box, shape: _Shape, size: int) -> None:
        each, control = self.tiles[index], self.control(index, box)
        rider = self.table.riders[each.seat]
        colour, face = darker(rider.colour, 0.15), box
        if control:
            face = tile(ui, control, Style(colour, WHITE))
        is_lit = control and (control.chosen or ui.attention.hovered == control.id)
        plate(ui, face, colour, 17, HIGHLIGHT if is_lit else colour, RIM)
        tab, paper = face.inset(RIM).cut_left(_TAB * shape.has_tab)
        plate(ui, paper, PAPER, 14)
        if shape.has_tab:
            ui.put(face_of(rider, _FACE), (tab.centre[0] + 2, face.y + 1))
            ui.text(each.letter, tab.cut_top(13)[1].moved(-1, 0), 28, WHITE)
        else:
            # A card alone stands in the middle, where a badge would touch a fraction's top.
            x = face.centre[0] - 10 if shape.is_whole else face.x + 18
            badge = Box(x, face.y - 14, 34, _BADGE_H)
            _draw_badge(ui, badge, each.letter, colour, WHITE)
            ui.put(face_of(rider, _BADGE_H + 3), (badge.x - 6, badge.centre[1] - 1))
        rows = paper.rows(1 + self.is_raised)
        draw_line(ui, _asked(each.sum, shape), rows[0].centre, size)
        if self.is_raised:
            self._draw_answer(ui, each, face, rows[1], shape, size)
        if each.note:
            _draw_badge(ui, Box(face.right - 38, face.y - 14, 38, _BADGE_H), each.note, HIGHLIGHT)
        # A screen reader gets the whole sum, with its letter where only the card is written.
        words = sum_text(*each.sum, each.is_solved)
        ui.descriptions.append(words if shape.is_whole else f"{each.letter}. {words}")

    def _draw_answer(
        self, ui: Ui, each: Tile, face: Box, row: Box, shape: _Shape, size: int
    ) -> None:
        """With a small picture of the mark that it lands on: beside it, or on the corner."""
        terms, sky = _answer(each, shape), self.board.game.sky
        worth = sky.worth_at(each.sum.result) if sky and each.is_solved else 0
        side = min(_MARK, int(row.h * 0.8), int(row.w - close_ems(terms) * size) - 4)
        has_mark = bool(worth) and side >= _MARK / 2
        if not shape.is_whole:
            # In place of the equals sign, this sets the result apart from the card.
            plate(ui, row, _RESULT, 14)
        places = draw_line(ui, terms, row.moved(-side / 2 * has_mark, 0).centre, size)
        if has_mark:
            ui.put(prop(worth, side), (places[-1].right + side / 2 + 1, row.centre[1]))
        elif worth:
            corner = face.right - 11, face.y - 3
            ui.put(disc(24, WHITE), corner)
            ui.put(prop(worth, 22), corner)


def _draw_badge(ui: Ui, box: Box, words: str, fill: str, ink: str = INK) -> None:
    """It straddles a control's edge, so the control's label must say what it says."""
    since = len(ui.writings)
    plate(ui, box, fill, box.h / 2, WHITE, 1.5)
    ui.text(words, box.inset(2, -2), 18, ink)
    del ui.writings[since:]
