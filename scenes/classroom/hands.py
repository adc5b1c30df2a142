"""Open hands and secret throws: teams write their cards down, and the teacher enters them."""

from functools import partial

from game.maths.cards import Card
from game.pushpop.state import Game
from scenes.classroom.moves import without_balloons
from scenes.classroom.plates import face_of
from scenes.classroom.projected import write_name
from scenes.classroom.sums import draw_terms
from scenes.classroom.teacher import ClassStep
from scenes.engine.i18n import _, number
from scenes.engine.notation import card_art, card_terms, card_text
from scenes.engine.projected import SPACE
from scenes.engine.steps import Question
from scenes.pushpop.board import Board, BoardStep
from scenes.table.feed import Feed
from scenes.table.stage.fan import fan
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.projection import is_projected
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.theme import HIGHLIGHT, INK, OP_COLOURS, PAPER, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption

_LABEL, _FACE, _ROOM_FOR_FACE, _TWO_LINES = 84, 40, 120, 32


class OpenHands(BoardStep, ClassStep):
    """Every team's hand, a row each. The computer's stays hidden."""

    is_raised = True
    # The seat whose card is being entered.
    due: int | None = None

    def __init__(self, table: Table, feed: Feed[Game]) -> None:
        super().__init__(table, Board.of(feed.view))
        self.game = game = feed.view
        self.teams = [seat for seat in feed.people if seat not in game.out]
        self.down = [seat in self.teams and seat not in feed.waiting for seat in game.seats]

    def mood(self, seat: int) -> Mood:
        return super().mood(seat) if self.down[seat] else Mood.THINKING

    def offer(self, ui: Ui, card: Card, box: Box) -> None:
        """Called for each card of the seat that is due."""

    def draw_rows(self, ui: Ui, room: Box) -> None:
        full = self.game.rules.hand_size(len(self.game.scores))
        # Faces give way to cards.
        face = _FACE if room.w - _LABEL - _FACE > full * 62 else 0
        room = room.at_most(
            face + _LABEL + SPACE + full * 90, (170 if ui.portrait else 130) * len(self.teams)
        )
        rows = room.rows(len(self.teams), 10 if ui.portrait else 4)
        for seat, row in zip(self.teams, rows, strict=True):
            if ui.portrait:
                label, cards = row.cut_top(_FACE + 4 if row.h >= _ROOM_FOR_FACE else 24, 4)
                label = label.at_most(280)
            else:
                label, cards = row.cut_left(face + _LABEL, SPACE)
            has_face = label.h > _FACE if ui.portrait else face > 0
            self._draw_label(ui, seat, label.at_most(h=64), has_face)
            cells = cards.at_most(full * 90).columns(full, 2 if cards.w < full * 62 else 4)
            for card, cell in zip(self.game.hands[seat], cells, strict=False):
                _draw_card(ui, card, cell)
                if seat == self.due:
                    self.offer(ui, card, cell)
            shown = ", ".join(map(card_text, self.game.hands[seat]))
            ui.descriptions.append(f"{self.table.riders[seat].name}: {shown}")

    def _draw_label(self, ui: Ui, seat: int, box: Box, has_face: bool) -> None:
        rider, due = self.table.riders[seat], seat == self.due
        board(ui, box, 16, HIGHLIGHT if due else rider.colour)
        inside, ink = box.inset(3, 1), INK if due else WHITE
        if has_face:
            face, inside = inside.cut_left(_FACE, 2)
            ui.put(face_of(rider, _FACE, self.mood(seat)), face.centre)
        name_h = min(_TWO_LINES, inside.h * 0.58)
        name, score = inside.cut_left(inside.w * 0.64) if ui.portrait else inside.cut_top(name_h)
        write_name(ui, rider.name, name, 19, ink)
        ui.text(
            number(self.game.scores[seat]), score.inset(3, 0), min(26, int(score.h * 0.78)), ink
        )
        if due or self.down[seat]:
            corner = box.right - 3, box.y + 5
            ui.put(disc(18, WHITE), corner)
            ui.put(icons.icon_art(icons.onward if due else icons.tick, 12, INK), corner)


class Conferring(OpenHands, Question[None]):
    name = "class-confer"
    thinking = True

    def narration(self) -> str:
        return _("Teams: write your card in secret. Then all show at once!")

    def draw(self, ui: Ui) -> None:
        if is_projected(ui) and len(self.teams) == 2:
            super().draw(ui)
            return
        header, room = without_balloons(ui, self)
        place, words = header.cut_right(110, SPACE)
        self._draw_asking(ui, words, place, room)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self._draw_asking(ui, *layout.header_with_button(), layout.body)

    def _draw_asking(self, ui: Ui, words: Box, place: Box, room: Box) -> None:
        caption(ui, self.narration(), words, 18)
        self.draw_rows(ui, room)
        show = Control("show", place, _("Show!"), partial(self.answer, None), default=True)
        button(ui, show, MAIN)


class EnterThrow(OpenHands, Question[Card]):
    name = "class-throw"

    def __init__(self, table: Table, feed: Feed[Game], seat: int) -> None:
        super().__init__(table, feed)
        self.due = self._seat = seat
        self.thinking = len(self.teams) == 1

    def narration(self) -> str:
        if len(self.teams) == 1:
            return _("Which card shall we throw?")
        return _("Which card did {name} write?").format(name=self.table.riders[self._seat].name)

    def offer(self, ui: Ui, card: Card, box: Box) -> None:
        first = card == self.game.hands[self._seat][0]
        throw = partial(self.answer, card)
        ui.add(Control(f"card{card}", box, card_text(card), throw, default=first))

    def draw(self, ui: Ui) -> None:
        if not is_projected(ui) or len(self.teams) <= 2:
            super().draw(ui)
            return
        header, room = without_balloons(ui, self)
        caption(ui, self.narration(), header, 22)
        self.draw_rows(ui, room)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.headline(ui, layout, self.narration())
        if is_projected(ui) and len(self.teams) == 2:
            self.draw_rows(ui, layout.body)
            return
        hand = self.game.hands[self._seat]
        full = self.game.rules.hand_size(layout.seats)
        for card, held in zip(hand, fan(layout.body, len(hand), full), strict=True):
            ui.put(card_art(card, held.w), held.centre, angle=held.angle)
            self.offer(ui, card, held.box)


def _draw_card(ui: Ui, card: Card, cell: Box) -> None:
    if cell.h > cell.w * 1.1:
        ui.put(card_art(card, round(min(cell.w, cell.h / SHAPE))), cell.centre)
    else:
        plate(ui, cell, PAPER, 12, OP_COLOURS[card.op], 2.5, 2)
        draw_terms(ui, cell.inset(3, 2), card_terms(card))
